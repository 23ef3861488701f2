// The marks in the cells of Stairwell and its kin. A file has one sum of bits for all those of a cell.
import * as p from "../../vocabulary.js";

const [CIRCLE, END, CROSS, TICK, DOT] = [1, 2, 4, 8, 16];

const circlePlane = /* @__PURE__ */ p.plane({
  name: "circles",
  holds: "lights",
  role: "answer",
  max: 2,
  look: {
    glyphs: {
      1: [{ shape: "circle", tone: "light", size: 0.62, char: "●" }],
      2: [{ shape: "cross", size: 0.3, char: "+" }],
    },
  },
});

/** The marks that close a bar, where pzprjs draws its short side. */
const endPlane = /* @__PURE__ */ p.plane({
  name: "ends",
  holds: "shading",
  role: "answer",
  max: 2,
  look: { glyphs: { 1: [{ shape: "square", size: 0.3, char: "#" }], 2: [{ shape: "cross", size: 0.14, char: "" }] } },
});

export const circles = /* @__PURE__ */ p.marked(circlePlane, 1);
export const closedEnds = /* @__PURE__ */ p.marked(endPlane, 1);

/** 1 is a tick on a clue. To that it adds 2 for a dot, or 4 for a cross or a tint. */
function notePlane(third: p.Glyph): p.Plane {
  const tick: p.Glyph = { shape: "text", text: "✓", size: 0.32, at: [0.3, 0.3] };
  const dot: p.Glyph = { shape: "circle", size: 0.16, char: "·" };
  const glyphs = { 1: [tick], 2: [dot], 3: [dot, tick], 4: [third], 5: [third, tick] };
  return p.plane({ name: "notes", role: "note", max: 5, look: { glyphs } });
}

function tokenCode(ends: p.Plane, hasCircles: boolean): p.Code {
  const notes = notePlane(hasCircles ? { shape: "cross" } : { shape: "fill", tone: "pale" });
  // Without circles, the dot takes their bit.
  const dot = hasCircles ? DOT : CIRCLE;
  const isToken = (bits: number): boolean => (hasCircles || bits < DOT) && !(bits & dot && bits & CROSS);
  const spelling = (bits: number): p.Code => {
    // A cross rules out a circle. Under one it is a mere note.
    const isRuledOut = hasCircles && (bits & (CIRCLE | CROSS)) === CROSS;
    return p.sequence(
      `${bits}`,
      hasCircles ? p.implied(circlePlane, isRuledOut ? p.Mark.ruledOut : bits & CIRCLE) : "",
      p.implied(ends, bits & END ? p.Mark.drawn : p.Mark.open),
      p.implied(notes, (bits & TICK ? 1 : 0) + (bits & dot ? 2 : bits & CROSS && !isRuledOut ? 4 : 0)),
    );
  };
  return p.choice(...[...Array(2 * DOT).keys()].filter(isToken).map(spelling));
}

/** An answer that has no part for the ends closes every bar. */
function closingBars(read: p.AnswerReader): p.AnswerReader {
  return p.afterReading(read, (scene) => {
    if (scene.answerParts.includes(endPlane.name)) return;
    const lines = scene.plane(p.lines).links(1 << p.Mark.drawn);
    const [marks, ends] = [scene.plane(endPlane), lines.withExits(p.Exits.one)];
    for (let cell = 0; cell < marks.length; cell++) marks.set(cell, +ends.has(cell));
  });
}

interface Marks {
  hasCircles?: boolean;
  /** Whether a rule asks for the marks on the ends. If not, they are notes. */
  needsEnds?: boolean;
}

/** All but the rules of a genre with some clues, and lines that keep off them. */
export function barLayout(
  clues: p.PlaneLayer,
  { hasCircles = false, needsEnds = false }: Marks,
): Pick<p.Declaration, "layout" | "bareAnswer" | "gestures" | "choices"> {
  const file = tokenCode(needsEnds ? endPlane : p.plane({ ...endPlane, role: "note", max: 1 }), hasCircles);
  const cells = { ...(hasCircles && p.marks(circlePlane, clues)), file: p.tokens(file, { role: "answer" }) };
  const lineForms = Object.entries(p.lines.answer ?? {}).map(([part, read]) => [part, closingBars(read)] as const);
  const endForms = Object.entries(p.marks(endPlane).answer ?? {}).filter(([part]) => part === endPlane.name);
  return {
    layout: [
      clues,
      cells,
      needsEnds ? { ...p.lines, answer: Object.fromEntries([...lineForms, ...endForms]) } : p.lines,
    ],
    bareAnswer: "directions",
    gestures: null,
    choices: {
      lines: p.exceptOn(p.besideAny(p.clues)),
      ...(hasCircles && { circles: p.exceptOn((scene, cell) => p.clues(scene).has(cell)) }),
      ...(needsEnds && { ends: (scene, cell) => (p.clues(scene).has(cell) ? [] : [p.Mark.drawn]) }),
    },
  };
}

// Answers that put something in cells.
import { Clue, Mark, blankOf, isWide, type Plane, type Size } from "../board/board.js";
import { shading } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Fact, Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";
import { doubtsAreEchoes, echoTest, pictureTest, picturedValue } from "./answer-echoes.js";
import {
  answerGrid,
  charTable,
  gridOf,
  isBlackSquare,
  isBlank,
  isWhiteSquare,
  looksBlank,
  numberIn,
  plainLine,
  readPlainRows,
  type Symbols,
} from "./answer-grid.js";
import { answerCells } from "./answer-points.js";
import { writable, type AnswerForms, type AnswerReader } from "./answer.js";

export interface MarkOptions {
  /** The `Mark` that the rules give the cell of every number, if they give one. */
  onClues?: number;
  /** Other cells that count as drawn. They must follow from the clues alone. */
  drawn?: Fact<Mask>;
  /** How many cells a row has, where some lack their last. */
  rowLength?: (scene: Scene, row: number) => number;
}

export const isOne = (symbol: unknown): boolean => symbol === 1 || symbol === "1" || symbol === true;

/** Sets the `Mark` of a "#" or a "+". Two parts of an answer may both give it, but not differently. */
export function setMark(marks: Values, symbols: Symbols, at: number, mark: number, place = at): void {
  if ((marks.at(place) || mark) !== mark) throw symbols.error(at, "another part of the answer marks it otherwise");
  marks.set(place, mark);
}

/** Whether a symbol is a black square that marks its cell. None is if all of the grid's lie on black clues. */
export function squareTest(scene: Scene, { list }: Symbols): (symbol: unknown) => boolean {
  let areMarks: boolean | undefined;
  const isPictured = pictureTest(scene);
  const isMark = (symbol: unknown, cell: number): boolean => isBlackSquare(symbol) && !isPictured(cell, symbol);
  return (symbol) => isBlackSquare(symbol) && (areMarks ??= Array.prototype.some.call(list, isMark));
}

/** A part, named as the plane is, of "#", "." and "+": shading or lights. And `cells`, a list of those. */
export function answerMarks(plane: Plane = shading, { onClues, drawn, rowLength }: MarkOptions = {}): AnswerForms {
  const impliedTest = (scene: Scene): ((cell: number) => boolean) => {
    const echoes = onClues === Mark.drawn ? echoTest(scene) : undefined;
    return (cell) => echoes?.(cell, "") !== undefined || (drawn?.(scene).has(cell) ?? false);
  };
  let plainChars: Int8Array | undefined;
  const read: AnswerReader = (scene, grid, name) => {
    plainChars ??= charTable(onClues === Mark.drawn || drawn ? ".#" : ".#+");
    const isOnlyPart = scene.answerParts.length === 1 && !isWide(plane) && !scene.renamedSymbols;
    if (isOnlyPart && readPlainRows(grid, scene, plainChars, scene.addressOf(plane))) return;

    const marks = scene.plane(plane);
    const symbols = answerGrid(scene, grid, name, "", scene, rowLength && ((row) => rowLength(scene, row)));
    const { list } = symbols;
    const [echoes, isImplied] = [echoTest(scene), impliedTest(scene)];
    const [isPictured, isSquare] = [pictureTest(scene), squareTest(scene, symbols)];
    let [usesHash, onesEcho]: (boolean | undefined)[] = [];
    for (let cell = 0; cell < list.length; cell++) {
      const symbol = list[cell];
      if (symbol === "#") setMark(marks, symbols, cell, Mark.drawn);
      else if (isBlank(symbol)) continue;
      else if (symbol === "+") {
        if (isImplied(cell))
          throw symbols.error(cell, "a clue's cell is shaded in this genre, and cannot be marked unshaded");
        setMark(marks, symbols, cell, Mark.ruledOut);
      } else if (
        isOne(symbol) &&
        !(usesHash ??= Array.prototype.some.call(list, (one) => /[#*]$/.test(String(one)) || isSquare(one)))
      ) {
        const isEcho =
          echoes(cell, symbol) && (onesEcho ??= doubtsAreEchoes(scene, symbols, isOne, onClues ? true : undefined));
        if (!isEcho) setMark(marks, symbols, cell, Mark.drawn);
      } else if (isSquare(symbol)) setMark(marks, symbols, cell, Mark.drawn);
      else if (!echoes(cell, symbol) && !looksBlank(symbol) && !isPictured(cell, symbol)) {
        const mark = picturedValue(scene, plane)(cell, symbol);
        if (!mark || (mark === Mark.ruledOut && isImplied(cell)))
          throw symbols.unknown(cell, '"#", "." and "+", or 1 and 0');
        setMark(marks, symbols, cell, mark);
      }
    }
  };
  const write: AnswerReader["write"] = (scene) => {
    const [marks, isImplied] = [scene.plane(plane), impliedTest(scene)];
    return gridOf(scene, (cell) => ".#+"[marks.at(cell) & (isImplied(cell) ? Mark.drawn : 3)]);
  };
  return {
    [plane.name]: writable(read, plane, write),
    ...(plane.name !== "cells" && { cells: answerCells(plane, rowLength) }),
  };
}

/** The same for `Mark`s on corners: all of them, or the inner ones for a plane without a frame. And `corners`, a list of those. */
export function answerCorners(plane: Plane): AnswerForms {
  const inset = +(plane.frame === false);
  const sizeOf = ({ cols, rows }: Size): Size => ({ cols: cols + 1 - 2 * inset, rows: rows + 1 - 2 * inset });
  const cornerAt = ({ cols }: Size, i: number): number => (inset ? i + 2 * Math.floor(i / (cols - 1)) + cols + 2 : i);
  const read: AnswerReader = (scene, grid, name) => {
    const [marks, symbols] = [scene.plane(plane), answerGrid(scene, grid, name, "", sizeOf(scene))];
    for (let i = 0; i < symbols.list.length; i++) {
      const [symbol, corner] = [symbols.list[i], cornerAt(scene, i)];
      if (symbol === "#" || symbol === "◆" || isOne(symbol) || isBlackSquare(symbol))
        setMark(marks, symbols, i, Mark.drawn, corner);
      else if (symbol === "+" || String(symbol) === "2") setMark(marks, symbols, i, Mark.ruledOut, corner);
      else if (!isBlank(symbol) && !looksBlank(symbol)) throw symbols.unknown(i, '"#", "." and "+", or 1 and 0');
    }
  };
  const write: AnswerReader["write"] = (scene) =>
    gridOf(sizeOf(scene), (i) => ".#+"[scene.plane(plane).at(cornerAt(scene, i))]);
  return { [plane.name]: writable(read, plane, write), corners: answerCells(plane) };
}

/** A part, named as the plane is, whose symbols stand for the values in a table. A number counts as its digits. */
export function answerSymbols(plane: Plane, table: Readonly<Record<string, number>>): AnswerForms {
  const isMark = (symbol: unknown): boolean =>
    (typeof symbol === "string" || typeof symbol === "number") && Object.hasOwn(table, symbol);
  const read: AnswerReader = (scene, grid, name) => {
    const values = scene.plane(plane);
    const symbols = answerGrid(scene, grid, name, Object.keys(table).join(""));
    const [echoes, isPictured, isSquare] = [echoTest(scene), pictureTest(scene), squareTest(scene, symbols)];
    let doubtsEcho: boolean | undefined;
    for (let cell = 0; cell < values.length; cell++) {
      const symbol = symbols.list[cell];
      if (isMark(symbol)) {
        if (echoes(cell, symbol) && (doubtsEcho ??= doubtsAreEchoes(scene, symbols, isMark))) continue;
        values.set(cell, table[symbol as string]);
      } else if (!isBlank(symbol) && !echoes(cell, symbol)) {
        const plain = isSquare(symbol) ? "#" : isWhiteSquare(symbol) ? "○" : plainLine(symbol);
        if (isMark(plain)) values.set(cell, table[plain as string]);
        else if (!looksBlank(symbol) && !isPictured(cell, symbol)) {
          const value = picturedValue(scene, plane)(cell, symbol);
          if (!value) throw symbols.unknown(cell, `"." or one of ${Object.keys(table).join(" ")}`);
          values.set(cell, value);
        }
      }
    }
  };
  // Digits come first among the keys, and might be taken for a clue.
  const symbolOf = (value: number): string =>
    Object.keys(table).findLast((key) => value && table[key] === value) ?? ".";
  const write: AnswerReader["write"] = (scene) => gridOf(scene, (cell) => symbolOf(scene.plane(plane).at(cell)));
  return { [plane.name]: writable(read, plane, write) };
}

/**
 * A part of the numbers or letters that go in `plane`: named as the plane of clues is, or else "numbers". One that
 * differs from its cell's clue is kept beside it, for a rule to find. A cell that is filled in `blocks` may show "#".
 * `named` has further symbols, with the plane's value for each. The first for a value is the one written.
 * With "0" among them, a 0 is no blank.
 */
export function answerEntries(
  plane: Plane,
  cluePlane?: Plane,
  blocks?: Plane,
  named: Readonly<Record<string, number>> = {},
): AnswerForms {
  const { labels, max } = plane;
  const byName = new Map<unknown, number>(Object.entries(named));
  const names = new Map(
    Object.entries(named)
      .map(([name, value]) => [value, name] as const)
      .reverse(),
  );
  const expected = [labels ?? `a number up to ${max}`, ...Object.keys(named)].join(" ");
  const read: AnswerReader = (scene, grid, name) => {
    const entries = scene.plane(plane);
    const given = cluePlane && scene.plane(cluePlane);
    const symbols = answerGrid(scene, grid, name, Object.keys(named).join(""));
    const isPictured = pictureTest(scene);
    const isBlock = (cell: number): boolean => !!blocks && scene.plane(blocks).at(cell) !== blankOf(blocks);
    for (let cell = 0; cell < entries.length; cell++) {
      let symbol = symbols.list[cell];
      // As the board has it in text.
      if (typeof symbol === "string" && symbol.length > 1 && symbol[0] === "=") symbol = symbol.slice(1);
      if (isBlank(symbol) && !byName.has(String(symbol))) continue;
      if (given?.at(cell) === Clue.unknown && echoTest(scene)(cell, symbol)) continue;
      const plain = labels ? [...labels].indexOf(symbol as string) : numberIn(symbol);
      const value = plain >= 0 && plain <= max ? plain : byName.get(isBlackSquare(symbol) ? "#" : symbol);
      if (value !== undefined) {
        if (value !== given?.at(cell)) entries.set(cell, value);
      } else if (
        !((symbol === "#" || isBlackSquare(symbol)) && isBlock(cell)) &&
        !looksBlank(symbol) &&
        !isPictured(cell, symbol)
      ) {
        throw symbols.unknown(cell, `${expected} or "."`);
      }
    }
  };
  // A plain 0 would be read as a blank.
  const symbolOf = (value: number): string | number =>
    names.get(value) ?? (value < 0 ? "." : labels ? [...labels][value] : value || "00");
  const write: AnswerReader["write"] = (scene) => gridOf(scene, (cell) => symbolOf(scene.plane(plane).at(cell)));
  return { [cluePlane?.name ?? "numbers"]: writable(read, plane, write) };
}

// Every public fact, measure and rule, with arguments of every kind: it agrees with a naive model, or it refuses.
import * as core from "pencilcheck/core";
import * as vocabulary from "pencilcheck/vocabulary";
import { describe, expect, test } from "vitest";
import { range } from "../../bench/random.js";
import { readText } from "../support/fixtures.js";
import * as coreModel from "../support/model/core.js";
import * as facts from "../support/model/facts.js";
import * as measures from "../support/model/measures.js";
import * as places from "../support/model/places.js";
import * as rules from "../support/model/rules.js";
import { SIDES, compare, genreWith, reader, symbols } from "../support/probe.js";
import { COVERED } from "../support/wider-probe.js";

const { Exits, arrows, borders, entries, fences, lines, numbers, shading, walls } = core;
const model = { ...facts, ...places, ...measures, ...rules };
const MODEL = { ...model, core: { ...model, ...coreModel } };
const LIBRARY = { ...core, ...vocabulary, core };

/** The choices for an argument. A function builds one from the library or the model. Only `odd` ones may be refused. */
const kind = (usual, odd = []) => [...usual.map((make) => ({ make })), ...odd.map((make) => ({ make, isOdd: true }))];
const just = (...usual) => kind(usual);

const plane = kind([symbols, numbers], [lines]);
const source = [...plane, ...just((v) => v.cluesOrEntries(symbols))];
const values = kind(
  [(v) => v.core.valuesOf(symbols), (v) => v.core.valuesOf(entries)],
  [(v) => v.core.valuesOf(lines)],
);
const marks = kind([shading, symbols], [numbers, lines]);
const edges = kind([lines, borders, fences, walls], [symbols, numbers]);
const directions = kind([arrows], [numbers, lines]);
const cells = kind([(v) => v.shaded, (v) => v.filled(symbols)], [(v) => v.endsOf(v.fenceSteps)]);
const others = kind([(v) => v.clues], [(v) => v.withExits(v.fenceSteps, Exits.one)]);
const links = kind([(v) => v.steps, (v) => v.unwalled], [(v) => v.fenceSteps]);
const lineLinks = just(
  (v) => v.steps,
  (v) => v.fenceSteps,
);
const blocks = kind([(v) => v.regionsOf(v.shaded)], [(v) => v.regionsOf(v.endsOf(v.fenceSteps))]);
const regions = kind([(v) => v.regionsOf(v.shaded), (v) => v.rooms], [(v) => v.pathsOf(v.fenceSteps)]);
const someRegions = [...regions, ...just((v) => v.where(v.rooms, v.size, v.atMost(3)))];
const subject = [
  ...someRegions,
  ...kind(
    [(v) => v.allCells, (v) => v.stretches(v.steps, v.unshaded)],
    [(v) => v.endsOf(v.fenceSteps), (v) => v.stretches(v.fenceSteps, v.endsOf(v.fenceSteps))],
  ),
];
/** Every kind of place, where only regions are promised. */
const regionSubject = subject.map((choice) => (someRegions.includes(choice) ? choice : { ...choice, isOdd: true }));
const measure = just(
  (v) => v.size,
  (v) => v.value(symbols),
  (v) => v.commonValue(entries, v.filled(entries)),
);
const ofCell = just(
  (v) => v.neighbours(v.shaded),
  (v) => v.from(1, v.value(entries)),
);
const bound = just(
  1,
  (v) => v.atLeast(2),
  (v) => v.otherThan(1),
  (v) => v.atMost(v.from(0, v.value(entries))),
);
const pairs = kind(
  [
    (v) => v.touching(v.rooms),
    (v) => v.touching(v.where(v.rooms, v.size, v.atMost(3))),
    (v) => v.twoParts(v.rooms, v.areas()),
  ],
  [(v) => v.touching(v.pathsOf(v.fenceSteps))],
);
const likeness = [
  ...measure,
  ...just(
    (v) => v.shape,
    (v) => v.shapeAsPlaced,
  ),
];
const rule = just(
  (v) => v.noneAdjacent(v.shaded),
  (v) => v.noCycle(v.rooms),
);
const exits = just(Exits.none, Exits.one | Exits.turn, Exits.straight);
const optional = (choices) => [...just(undefined), ...choices];
const relation = just("exactly", "at most", "at least");
const limits = just({ min: 2 }, { min: 1, max: 2 });
const contacts = kind([(v) => v.core.sideContacts(v.rooms)], [(v) => v.core.sideContacts(v.pathsOf(v.fenceSteps))]);
const sameShape = just(
  (v) => v.core.sameShape({}),
  (v) => v.core.sameShape({ asPlaced: true }),
);

/** By what each gives, the kinds of its arguments; null for a constant. A function at the end wraps the result. */
/** The points of some links' grid at which a measure is 1. */
const pointsWith = (measure, links) =>
  vocabulary.formula((scene) => {
    const { grid } = scene.get(links);
    const { least, applies } = measure(vocabulary.placesAt(grid.all.list()), scene);
    return grid.maskWhere(least.equals(1).and(applies));
  });

const VOCABULARY = {
  fact: {
    ...Object.fromEntries(
      "allCells clues numbered shaded unshaded visited unwalled walled steps fenceSteps drawnWalls rooms"
        .split(" ")
        .map((name) => [name, null]),
    ),
    filled: [source],
    cellsWith: [source, just(-2, 0, 2), just(undefined, 3, Infinity)],
    marked: [marks, just(1), just(1, 2)],
    not: [cells],
    both: [
      [...cells, ...links],
      [...others, ...links],
    ],
    either: [
      [...cells, ...links],
      [...others, ...links],
    ],
    except: [
      [...cells, ...links],
      [...others, ...links],
    ],
    ifAny: [others, cells],
    withNeighbours: [cells, just(0, 1, 2), just(2, 4), optional(links)],
    pointingAlong: [links, directions],
    lastOf: [others, just("first", "last")],
    drawnAcross: [edges],
    drawnAlong: [edges],
    blankAcross: [edges],
    ruledOutAcross: [edges],
    equalNeighbours: [source],
    linksWithin: [cells],
    endsOf: [lineLinks],
    withExits: [lineLinks, exits],
    regionsOf: [cells, optional(links)],
    chainsOf: [cells],
    rowsOf: [cells],
    columnsOf: [cells],
    pathsOf: [lineLinks],
    meeting: [regions, cells],
    linksOf: [regions],
    insideOne: [regions, links],
    insideLoop: [
      lineLinks,
      (v, inside, loop) => v.except(v === MODEL ? inside : pointsWith(inside, loop), v.endsOf(loop)),
    ],
    routeBetween: [regions, cells, others],
    cluesOrEntries: [plane],
    moved: [plane, links],
    cellsOf: [regionSubject],
    openJoins: [just((v) => v.walled), links],
    unparted: [],
    areas: [kind([undefined, (v) => ({ cells: v.shaded })], [(v) => ({ cells: v.endsOf(v.fenceSteps) })])],
  },
  places: {
    where: [subject, measure, bound],
    finished: [regionSubject],
    reaching: [regionSubject, measure, just(2, (v) => v.from(1, v.value(entries)))],
    firstOfEach: [subject, measure],
    stretches: [links, cells],
  },
  pairs: {
    touching: [regionSubject, just(undefined, { self: true })],
    touchingAtCorners: [blocks],
    twoParts: [regions, regions],
    sharing: [regionSubject, measure],
    whereAlike: [pairs, likeness, just((v) => v.width)],
  },
  measure: {
    boardWidth: null,
    ...Object.fromEntries(
      "size finalSize width height gaps clue turns stopsReached".split(" ").map((name) => [name, null]),
    ),
    sum: [measure, ofCell],
    lesser: [measure, ofCell],
    firstOf: [measure, ofCell],
    from: [just(2), measure],
    uncounted: [measure],
    value: [source],
    neighbours: [cells],
    ringFits: [cells, just(() => (number, ring) => (ring + number) % 3 === 0)],
    sides: [kind([(v) => v.fenceSteps], [(v) => v.steps])],
    view: [cells],
    alongArrow: [cells, directions],
    ahead: [cells, directions],
    ofRegion: [regionSubject, measure],
    ofTarget: [someRegions, just((v) => v.size), directions],
    regionSize: [regions],
    count: [cells],
    linksInside: [links],
    linkEnds: [links],
    parts: [regions],
    clueIn: [plane],
    spread: [source, cells],
    commonValue: [source, cells],
    shapeAmong: [just(["1:1", "2:11", "2:1011"])],
    endsFacing: [directions],
    atEndFacing: [directions, [...measure, ...ofCell]],
  },
  label: { shape: null, whichOf: [regions], positionOf: [cells] },
  rule: {
    allOf: [rule, rule],
    certain: [rule],
    onceDecided: [cells, rule],
    onlyIf: [
      just(
        () =>
          ({ extras }) =>
            extras.bank.length > 1,
      ),
      rule,
    ],
    whenAny: [others, rule],
    whenFlag: [just("f"), rule, just(true, false)],
    every: [[...subject, ...kind([], [(v) => v.touching(v.rooms)])], measure, bound],
    everyClue: [ofCell, just(undefined, (v) => v.atMost), optional(cells)],
    distinct: [subject, measure, ofCell],
    distinctInLines: [subject, measure],
    allMatch: [pairs, likeness],
    allDiffer: [pairs, likeness],
    hasPartner: [pairs, optional(likeness)],
    noneOf: [cells, optional(others)],
    coveredBy: [cells, others],
    someOf: [others],
    noneAdjacent: [cells],
    noPairAcrossWall: [cells],
    no2x2: [cells],
    noExits: [lineLinks, just(Exits.turn | Exits.straight), optional(cells)],
    noBranch: [lineLinks, optional(cells)],
    noCrossing: [lineLinks, optional(cells)],
    noDeadEnd: [lineLinks, optional(cells)],
    someLine: [lineLinks],
    noLinks: [lineLinks],
    linesConnected: [lineLinks],
    oneLoop: [lineLinks],
    connected: [[...cells, ...regions]],
    noCycle: [regions],
    oneValuePerRegion: [regions, source, optional(cells)],
    oneRegionPerValue: [regions, source, optional(cells)],
    entriesKeep: [plane],
    noDanglingWall: [optional(cells)],
    noWallInside: [regionSubject, links],
    bankRules: [regions, just("noSurplus", "noStranger", "noneLeft"), (_, all, __, which) => all[which]],
  },
};

const CORE = {
  fact: {
    shadedAroundClues: null,
    valuesOf: [just(symbols, numbers, lines)],
    drawn: [marks],
    numberOf: [regions, plane],
    undivided: [just(undefined, (v) => v.core.hasOneOf(v.clues))],
    drawnAreas: [just(undefined, (v) => v.core.hasOneOf(v.clues)), optional(cells)],
    sideContacts: [regions, just(undefined, { self: true })],
    cornerContacts: [blocks],
    segmentsOf: [links, cells],
    routeIn: [regions, just(() => ({ cols, rows }) => [0, (cols * rows) >> 1])],
    numberedAreas: [values],
    canonsOf: [
      regions,
      (v, canons, of) =>
        v === MODEL ? canons : (scene) => ({ list: range(of(scene).count).map((i) => canons(scene)(i + 1)) }),
    ],
  },
  rule: {
    numbersHaveArrows: null,
    everyRegion: [
      regions,
      just(
        () =>
          ({ width, height, count, number }) =>
            (width + 2 * height + count + number) % 3 !== 0,
      ),
      kind(
        [(v) => ({ filter: v.shaded, numbers }), (v) => ({ filter: v.shaded, numbers: symbols })],
        [(v) => ({ filter: v.endsOf(v.fenceSteps), numbers }), (v) => ({ filter: v.shaded, numbers: lines })],
      ),
    ],
    sizeWithin: [regions, limits],
    countWithin: [regions, cells, [...limits, ...just((v) => ({ min: 1, unless: v.clues }))]],
    sizeIsNumber: [regions, relation],
    countIsNumber: [regions, cells, just({ from: 0 }, { from: 2 })],
    partCount: [regions, regions, limits],
    pairsCongruent: [regions, regions],
    cluesGiveSize: [regions, relation],
    cluesCountNeighbours: [cells, relation],
    cluesCountView: [cells],
    arrowsPointAt: [cells],
    arrowsGiveSize: [regions],
    arrowsCount: [cells],
    distinctIn: [regions, values, cells],
    distinctInLines: [values, cells],
    wallsSeparate: [regions],
    neighboursDiffer: [contacts, sameShape],
    hasNeighbour: [contacts, optional(sameShape)],
    idsStayJoined: [regions],
  },
};

const product = (kinds) =>
  kinds.reduce((lists, choices) => lists.flatMap((list) => choices.map((choice) => [...list, choice])), [[]]);
const built = (v, { make }) => (typeof make === "function" ? make(v) : make);
const shown = ({ make }) =>
  typeof make === "function"
    ? String(make).replace(/^\(v\) => |\bv\.|__vite_ssr_import_\d+__\./g, "")
    : (make?.name ?? JSON.stringify(make) ?? "undefined");

const rowsOf = (table) =>
  Object.entries(table).flatMap(([gives, entries]) =>
    Object.entries(entries).map(([name, kinds]) => [name, gives, kinds]),
  );

describe.each([
  ["pencilcheck/vocabulary", VOCABULARY, (v) => v],
  ["pencilcheck/core", CORE, (v) => v.core],
])("%s", (_, table, entryOf) => {
  test.each(rowsOf(table))("%s", (name, gives, kinds) => {
    const wrap = kinds?.find((last) => typeof last === "function") ?? ((_, result) => result);
    const isMeasure = gives === "measure" || gives === "label";
    const faults = [];
    let compared = 0;
    for (const choices of product([isMeasure ? subject : just(undefined), ...(kinds ?? []).filter(Array.isArray)])) {
      const [real, naive] = [LIBRARY, MODEL].map((v) => {
        const [measured, ...args] = choices.map((choice) => built(v, choice));
        const result = kinds ? wrap(v, entryOf(v)[name](...args), ...args) : entryOf(v)[name];
        return isMeasure ? [measured, result] : result;
      });
      const outcome = compare(
        SIDES[gives](real, naive, LIBRARY),
        choices.some(({ isOdd }) => isOdd),
      );
      const [measured, ...args] = choices.map(shown);
      compared += outcome.compared;
      if (outcome.fault)
        faults.push(`${name}(${args.join(", ")})${isMeasure ? ` of ${measured}` : ""}: ${outcome.fault}`);
    }
    expect(faults.length, faults.slice(0, 3).join("\n")).toBe(0);
    expect(compared).toBeGreaterThan(10);
  });
});

test("the tables leave out no fact, measure or rule", () => {
  // These stand in the arguments above, or make what a genre's author writes by hand.
  const others = "fact formula exact atLeast atMost otherThan shapeAsPlaced hasOneOf sameShape canonOfPiece";
  // tracks.test.ts has these.
  const ofTracks = "tracks legs onWay atStart atEnd turnCount isLoop";
  const known = [
    ...`${others} ${ofTracks}`.split(" "),
    // It concerns a genre's whole list of rules: ../vocabulary.test.ts has it.
    "againUnder",
    ...COVERED,
    ...[VOCABULARY, CORE].flatMap(rowsOf).map(([name]) => name),
  ];
  const exportsOfRules = /export \{([^}]*)\} from "\.\/(?:facts\/|measures\/|rules\/|genres\/|compat\/(?!formats))/g;
  const exported = [...(readText("src/vocabulary.ts") + readText("src/core.ts")).matchAll(exportsOfRules)]
    .flatMap(([, names]) => names.split(",").map((name) => name.trim()))
    .filter((name) => /^\w+$/.test(name));
  expect(exported).toContain("everyClue");
  expect(exported.filter((name) => !known.includes(name))).toEqual([]);
});

describe("planes that are not numbers", () => {
  const stripOf = (...row) => core.createBoard(genreWith([]), { cols: row.length, rows: 1, planes: { symbols: row } });
  const [letters, written] = [core.valuesOf(symbols), core.filled(symbols)];

  test.each([
    ["distinctInLines", core.distinctInLines(letters, written)],
    ["distinctIn", core.distinctIn(core.rooms, letters, written)],
    ["equalNeighbours", vocabulary.noLinks(vocabulary.equalNeighbours(symbols))],
  ])("%s fails AA and passes ABC", (_, rule) => {
    const { check } = core.createChecker([genreWith([rule])]);
    expect([stripOf(1, 1), stripOf(1, 2, 3)].map((board) => check(board).complete)).toEqual([false, true]);
  });

  test.each([symbols, numbers, lines])("$name are blank off the board", (plane) => {
    const read = reader((scene) => {
      const found = scene.plane(plane);
      return [-1, -5, found.length, 1e9, NaN].map((index) => found.at(index));
    });
    expect(read(stripOf(1, 2, 3))).toEqual(Array(5).fill(plane === numbers ? -1 : 0));
  });

  test("edges are not taken for cells", () => {
    expect(() => reader(core.filled(lines))(stripOf(1, 2))).toThrow(/lines lie on edges/);
  });
});

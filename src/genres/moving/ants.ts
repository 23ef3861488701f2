// Columns of ants: the moved numbers that follow on from each other, and ways to count through those with question marks.
import * as p from "../../vocabulary.js";

const moved = p.moved(p.numbers);

/** The numbers where their lines take them so far. Rules about them must wait until every line is decided. */
export const ranks = p.formula((scene) => scene.get(moved).replaced(scene.get(moved).column()));
export const ants = p.filled(ranks);
const unknownAnts = p.cellsWith(ranks, p.Clue.unknown);

const inSequence = p.formula((scene) => {
  const [{ grid }, values, cells] = [scene, scene.get(ranks), scene.get(ants).list()];
  const oneApart = (direction: number): p.Mask => {
    const gap = values.atCells(cells).minus(values.atCells(cells.step(direction)));
    return grid.maskOf(cells, gap.equals(1).or(gap.equals(-1)));
  };
  const pairs = p.Links.within(scene.get(ants));
  const consecutive = new p.Links(oneApart(p.Direction.right), oneApart(p.Direction.down));
  return pairs.and(consecutive).or(pairs.touching(scene.get(unknownAnts)));
});

export const columns = p.regionsOf(ants, inSequence);

/** How far a column without question marks is from counting 1 to its size. As its numbers leave no gap, its least and greatest tell. */
export const miscount: p.Measure = (places, scene) => {
  const [least, greatest] = [p.lowest, p.highest].map((extreme) => extreme(ranks, ants)(places, scene).least);
  return p.exact(least.differs(1).or(greatest.differs(p.size(places, scene).least)), least.above(-1));
};

/** The steps that a search may take: so many on any board, and some more for each cell. */
const [STEPS, STEPS_PER_CELL] = [2 ** 22, 64];

/** A column whose cells are numbered from 0. */
interface Graph {
  readonly column: number;
  /** Its first cell on the board. */
  readonly first: number;
  readonly ranks: readonly number[];
  readonly neighbours: readonly (readonly number[])[];
  /** Which colour of a chessboard each lies on. */
  readonly colours: readonly number[];
  /** Its first 1 or, without one, its question marks. */
  readonly heads: readonly number[];
}

/** `spend` is called for each step, and throws once there have been too many. */
type Search = (graph: Graph, spend: () => void) => boolean;

/** For each ant, its number in the graph of its column. */
const indices = p.fact((scene) => scene.table(scene.cols * scene.rows));

function graphOf(scene: p.Scene, column: number): Graph {
  const [values, links, cells] = [ranks(scene), inSequence(scene), columns(scene).cells(column).reverse()];
  const indexOf = indices(scene);
  cells.forEach((cell, index) => indexOf.set(cell, index));
  const own = cells.map((cell) => values.at(cell));
  return {
    column,
    first: cells[0],
    ranks: own,
    neighbours: cells.map((cell) =>
      p.DIRECTIONS.filter((way) => links.has(cell, way)).map((way) => indexOf.at(p.neighbourOf(scene, cell, way))),
    ),
    colours: cells.map((cell) => (Math.floor(cell / scene.cols) + (cell % scene.cols)) & 1),
    heads: own.includes(1) ? [own.indexOf(1)] : [...own.keys()].filter((ant) => own[ant] === p.Clue.unknown),
  };
}

/** Whether one can count to the column's size without turning back. As in pzprjs, the count may come round to a question mark again. */
const hasCount: Search = ({ ranks: own, neighbours, heads }, spend) => {
  // For each step from one ant to a neighbour, the last number that it has led to.
  const taken = new Array<number>(4 * own.length).fill(0);
  let front = heads.map((ant) => [ant, -1]);
  for (let rank = 2; rank <= own.length && front.length > 0; rank++) {
    const onward: number[][] = [];
    for (const [ant, before] of front) {
      spend();
      neighbours[ant].forEach((next, way) => {
        if (next === before || taken[4 * ant + way] === rank) return;
        taken[4 * ant + way] = rank;
        if (own[next] === rank || own[next] === p.Clue.unknown) onward.push([next, ant]);
      });
    }
    front = onward;
  }
  return front.length > 0;
};

/** Whether the colours of a chessboard, which alternate along a count, allow one to start on an ant. */
function coloursAllow({ ranks: own, colours }: Graph, colour: number): boolean {
  const fits = own.every((rank, ant) => rank === p.Clue.unknown || (colours[ant] === colour) === (rank % 2 === 1));
  return fits && colours.filter((other) => other === colour).length === Math.ceil(own.length / 2);
}

/** Whether a count takes in every ant once. It backs out once two ants are left that could only come last. */
const hasFullCount: Search = (graph, spend) => {
  const { ranks: own, neighbours, colours, heads } = graph;
  const given = new Set(own);
  const mayStartOn = [0, 1].map((colour) => coloursAllow(graph, colour));
  const isCounted = own.map(() => false);
  const exitsOf = (ant: number): number => neighbours[ant].filter((next) => !isCounted[next]).length;
  const leaves = neighbours.filter(({ length }) => length === 1).length;

  const startsAt = (head: number): boolean => {
    const trail = [{ ant: head, tried: 0, deadEnds: leaves - +(neighbours[head].length === 1) }];
    isCounted[head] = true;
    while (trail.length > 0 && trail.length < own.length) {
      spend();
      const [last, rank] = [trail[trail.length - 1], trail.length + 1];
      const around = neighbours[last.ant];
      if (last.deadEnds > 1 || last.tried === around.length) {
        isCounted[last.ant] = false;
        trail.pop();
        continue;
      }
      const next = around[last.tried++];
      if (isCounted[next] || own[next] !== (given.has(rank) ? rank : p.Clue.unknown)) continue;
      const passed = around.filter((ant) => ant !== next && !isCounted[ant]).map(exitsOf);
      if (passed.includes(0)) continue;
      isCounted[next] = true;
      trail.push({ ant: next, tried: 0, deadEnds: last.deadEnds + passed.filter((exits) => exits === 1).length });
    }
    return trail.length > 0;
  };
  return heads.some((head) => mayStartOn[colours[head]] && startsAt(head));
};

/** Makes a function that runs a search on a column. All its searches share one allowance of steps. */
function searcher(scene: p.Scene, search: Search): (graph: Graph) => boolean {
  const spend = p.allowance(
    scene,
    STEPS,
    STEPS_PER_CELL,
    "this column of ants has too many question marks to search for their numbers",
  );
  return (graph) => search(graph, () => spend(1, graph.first));
}

/** The columns with a question mark, and whether each has a count. */
const unknownColumns = p.fact((scene) => {
  const [groups, isCounted] = [columns(scene), searcher(scene, hasCount)];
  const cells = unknownAnts(scene).toArray();
  return [...new Set(cells.map((cell) => groups.at(cell)))].map((column) => {
    const graph = graphOf(scene, column);
    return { graph, countsUp: isCounted(graph) };
  });
});

export const unknownsCountUp = p.whenAny(
  unknownAnts,
  p.certain((scene, report) =>
    unknownColumns(scene).some(({ graph, countsUp }) => !countsUp && report.region(columns(scene), graph.column)),
  ),
);

/** Only in a ring can a count come round again. */
const hasRing = ({ neighbours }: Graph): boolean =>
  neighbours.reduce((ends, { length }) => ends + length, 0) >= 2 * neighbours.length;

export const unknownsCountOnce = p.whenAny(
  unknownAnts,
  p.certain((scene, report) => {
    const isFull = searcher(scene, hasFullCount);
    return unknownColumns(scene).some(
      ({ graph, countsUp }) =>
        countsUp && hasRing(graph) && !isFull(graph) && report.region(columns(scene), graph.column),
    );
  }),
);

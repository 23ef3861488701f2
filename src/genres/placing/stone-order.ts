// Picking up stones in the order of their numbers.
import * as p from "../../vocabulary.js";

/** The stones that are still on the board, each linked to the nearest in all four directions. */
class Lying {
  /** Four for each stone, by `Direction`, with -1 for none. */
  private readonly links: number[];

  /** A stone is an index of `cells`, which are in reading order. */
  constructor(cells: readonly number[], cols: number) {
    const links = (this.links = new Array<number>(4 * cells.length));
    const lowest = new Array<number | undefined>(cols);
    for (let stone = 0; stone < cells.length; stone++) {
      const col = cells[stone] % cols;
      const above = lowest[col] ?? -1;
      const left = stone > 0 && cells[stone - 1] >= cells[stone] - col ? stone - 1 : -1;
      links[4 * stone] = above;
      links[4 * stone + 2] = left;
      links[4 * stone + 1] = links[4 * stone + 3] = -1;
      if (above >= 0) links[4 * above + 1] = stone;
      if (left >= 0) links[4 * left + 3] = stone;
      lowest[col] = stone;
    }
  }

  take(stone: number): void {
    const { links } = this;
    for (let way = 0; way < 4; way++) {
      const other = links[4 * stone + way];
      if (other >= 0) links[4 * other + (way ^ 1)] = links[4 * stone + (way ^ 1)];
    }
  }

  /** The `Direction` in which one stone is the nearest from another, if any. */
  wayTo(from: number, to: number): number {
    for (let way = 0; way < 4; way++) if (this.links[4 * from + way] === to) return way + 1;
    return p.Direction.none;
  }
}

/** Each stone is the nearest in some direction from the one before it, and that is never the direction back. */
export function pickedInTurn(stones: p.Fact<p.Mask>, entries: p.Plane): p.Rule {
  return p.certain((scene, report) => {
    const [cells, numbers] = [stones(scene).toArray(), scene.plane(entries)];
    const lying = new Lying(cells, scene.cols);
    const byTurn = new Array<number | undefined>(cells.length);
    // Those without a number, with one out of range, or with one that an earlier cell has.
    const unordered: number[] = [];
    for (let stone = 0; stone < cells.length; stone++) {
      const turn = numbers.at(cells[stone]) - 1;
      if (turn >= 0 && turn < cells.length && byTurn[turn] === undefined) byTurn[turn] = stone;
      else unordered.push(stone);
    }
    let lastWay: number = p.Direction.none;
    for (let turn = 0; turn + 1 < cells.length; turn++) {
      const from = byTurn[turn] ?? -1;
      const to = byTurn[turn + 1] ?? -1;
      // From the first turn that is missing, any of those stones may be gone.
      if (from < 0) for (const stone of unordered.splice(0)) lying.take(stone);
      else lying.take(from);
      const isStep = from >= 0 && to >= 0;
      const way = isStep ? lying.wayTo(from, to) : p.Direction.none;
      const isWrong = isStep && (way === p.Direction.none || p.opposite(way) === lastWay);
      if (isWrong && report.places({ cells: [cells[from], cells[to]] })) return;
      lastWay = way;
    }
  });
}

/** A click on a stone picks it up, if it may be the next. */
export function picksStones(stones: p.Fact<p.Mask>, entries: p.Plane): p.Gestures {
  const stroke: p.Gestures["stroke"] = (hand) => {
    const { scene } = hand;
    const [cell, numbers, { cols }] = [hand.cellAtEnd(true), scene.plane(entries), scene];
    if (!stones(scene).has(cell) || numbers.at(cell) !== p.Clue.none) return;
    const last = numbers
      .filled()
      .toArray()
      .reduce((some, next) => (numbers.at(next) > numbers.at(some) ? next : some), -1);
    const turn = Math.max(numbers.at(last), 0);
    if (turn > 0) {
      const isInColumn = last % cols === cell % cols;
      if (!isInColumn && Math.floor(last / cols) !== Math.floor(cell / cols)) return;
      const step = Math.sign(cell - last) * (isInColumn ? cols : 1);
      for (let passed = last + step; passed !== cell; passed += step)
        if (stones(scene).has(passed) && [p.Clue.none, turn - 1].includes(numbers.at(passed))) return;
    }
    if (turn < entries.max) hand.set(numbers, cell, turn + 1);
  };
  return p.withButton("left", { planes: [entries], stroke });
}

// A measure gives an interval for each place, and a bound says where that must lie.
import { quote } from "../board/errors.js";
import type { Brush } from "../engine/brush.js";
import { Column, tabulated, type Term } from "../engine/column.js";
import type { Counts } from "../engine/explanation.js";
import { isRecording } from "../engine/machine.js";
import type { Scene } from "../engine/scene.js";
import { everyRow, together, type Places } from "./places.js";

/** For each place, the least and the most that an amount can come to. On a finished board they are one column. */
export interface Interval {
  readonly least: Column;
  readonly most: Column;
  /** The places that have the amount at all. By default, all. */
  readonly applies?: Column;
  /** Whether it counts something, so that an explanation gives its numbers. */
  readonly isCount?: boolean;
  /** @internal A negative amount is none, and breaks every bound. */
  readonly mayBeMissing?: boolean;
  /** @internal Marks what was measured, beyond the place itself. */
  readonly paint?: (brush: Brush) => void;
  /** @internal Whether it does so as a limit too. */
  readonly isClue?: boolean;
  /** @internal */
  readonly hold?: Hold;
}

/** Makes the marks that keep an amount at its least in some rows or, with `isMost`, bring it to its most. */
export interface Hold {
  (rows: Column, isMost: boolean): void;
  /** The amount's own, as a measure that builds on another may take over all its fields. */
  readonly least: Column;
}

export function held(interval: Interval, hold: (rows: Column, isMost: boolean) => void): Interval {
  return isRecording() ? { ...interval, hold: Object.assign(hold, { least: interval.least }) } : interval;
}

/** Like a formula, a measure only combines columns and facts. */
export type Measure = (places: Places, scene: Scene) => Interval;

export type Amount = number | Measure;

/** An amount alone means exactly that. */
export type Bound = Amount | { readonly min?: Amount; readonly max?: Amount; readonly not?: Amount };

export const atLeast = (min: Amount): Bound => ({ min });
export const atMost = (max: Amount): Bound => ({ max });
export const otherThan = (not: Amount): Bound => ({ not });

/** @internal A slip here would make a rule that never fails. */
export function requireBound(measure: Measure, bound: Bound): void {
  const isAmount = (amount: unknown): boolean =>
    typeof amount === "function" || (typeof amount === "number" && !Number.isNaN(amount));
  const limits = typeof bound === "object" && bound ? Object.entries(bound) : [["min", bound] as const];
  if (typeof measure !== "function") throw new TypeError(`a measure is a function, not ${quote(measure)}`);
  if (limits.length === 0 || !limits.every(([key, amount]) => /^(min|max|not)$/.test(key) && isAmount(amount)))
    throw new TypeError(`a bound is a number, a measure, or some of { min, max, not }, not ${quote(bound)}`);
}

/** An amount that no way of finishing the board changes. */
export function exact(values: Column, applies?: Column): Interval {
  return { least: values, most: values, applies };
}

/** A count. `most` is asked for only if something is in doubt. */
export function counted(least: Column, isExact: boolean, most: () => Column): Interval {
  return { least, most: isExact ? least : most(), isCount: true };
}

/** Applies to both ends of an interval something that keeps their order. */
export function mapped({ least, most }: Interval, map: (values: Column) => Column): Pick<Interval, "least" | "most"> {
  const result = map(least);
  return { least: result, most: most === least ? result : map(most) };
}

function joined(join: (a: Column, b: Column) => Column, first: Measure, second: Measure): Measure {
  return (places, scene) => {
    const [a, b] = [first(places, scene), second(places, scene)];
    const least = join(a.least, b.least);
    const most = a.most === a.least && b.most === b.least ? least : join(a.most, b.most);
    return { least, most, applies: together(a.applies, b.applies), isCount: a.isCount && b.isCount };
  };
}

/** @internal The same number for every place. */
export const constant = (places: Places, amount: number): Interval => exact(places.cells().and(0).plus(amount));

export const sum = (a: Measure, b: Amount): Measure =>
  joined((x, y) => x.plus(y), a, typeof b === "number" ? (places) => ({ ...constant(places, b), isCount: true }) : b);
export const greater = (a: Measure, b: Measure): Measure => joined((x, y) => x.max(y), a, b);
export const lesser = (a: Measure, b: Measure): Measure => joined((x, y) => x.min(y), a, b);

/** The first amount where a place has it, and else the second. */
export function firstOf(first: Measure, second: Measure): Measure {
  return (places, scene) => {
    const [a, b] = [first(places, scene), second(places, scene)];
    const { applies } = a;
    if (!applies) return a;
    const least = applies.choose(a.least, b.least);
    const most = a.most === a.least && b.most === b.least ? least : applies.choose(a.most, b.most);
    return { least, most, applies: b.applies?.or(applies) };
  };
}

/** The same amount, where an explanation has no use for its numbers. */
export function uncounted(measure: Measure): Measure {
  return (places, scene) => ({ ...measure(places, scene), isCount: false });
}

/** The same amount for the places where it is `least` or more. The others do not have it. */
export function from(least: number, measure: Measure): Measure {
  return (places, scene) => {
    const interval = measure(places, scene);
    return { ...interval, applies: interval.least.above(least - 1).and(interval.applies) };
  };
}

/** What is left of an amount, as it stands, after dividing it by a number. */
export function remainder(measure: Measure, divisor: number): Measure {
  const left = tabulated((amount) => amount % divisor);
  return (places, scene) => {
    const { least } = measure(places, scene);
    return exact(divisor === 2 ? least.and(1) : left(least));
  };
}

interface Limit {
  readonly least: Term;
  readonly most: Term;
  readonly applies?: Column;
  readonly paint?: (brush: Brush) => void;
  readonly isClue?: boolean;
}

/** How a measure stands to a bound. On an unfinished board a place may neither keep nor break it. */
export class Judgement {
  readonly interval: Interval;
  /** The places that have both the amount and its limits. */
  readonly applies: Column | undefined;
  private readonly min: Limit | undefined;
  private readonly max: Limit | undefined;
  private readonly not: Limit | undefined;

  constructor(
    private readonly places: Places,
    scene: Scene,
    measure: Measure,
    bound: Bound,
  ) {
    const limitOf = (amount: Amount | undefined): Limit | undefined =>
      typeof amount === "function"
        ? amount(places, scene)
        : amount === undefined || !Number.isFinite(amount)
          ? undefined
          : { least: amount, most: amount };
    this.interval = measure(places, scene);
    if (typeof bound === "object") [this.min, this.max, this.not] = [bound.min, bound.max, bound.not].map(limitOf);
    else this.min = this.max = limitOf(bound);
    if (this.interval.mayBeMissing) this.min ??= limitOf(0);
    const limits = new Set([this.interval, this.min, this.max, this.not]);
    this.applies = together(places.applies, ...[...limits].map((limit) => limit?.applies));
  }

  /** What an offence marks besides its place. */
  get marked(): Pick<Limit, "paint">[] {
    return [this.interval, ...[this.min ?? this.max].filter((limit): limit is Limit => !!limit?.isClue)];
  }

  /** The places that break it however the board is finished. */
  get broken(): Column {
    const { min, max, not } = this;
    const { least, most } = this.interval;
    if (this.isEquation) return least.differs(min!.least).and(this.applies);
    const ways = [min && most.below(min.least), max && least.above(max.most)];
    if (not) ways.push(least.equals(not.most).and(most.equals(not.least)));
    const some = ways.reduce((found, way) => (found && way ? found.or(way) : (found ?? way)));
    return (some ?? least.and(0)).and(this.applies);
  }

  /** The places that keep it however the board is finished. */
  get kept(): Column {
    const { min, max, not } = this;
    const { least, most } = this.interval;
    const reaches = (low: Term): Column => (low instanceof Column ? least.below(low).equals(0) : least.above(low - 1));
    const stays = (high: Term): Column => (high instanceof Column ? most.above(high).equals(0) : most.below(high + 1));
    const ways = this.isEquation ? [least.equals(min!.least)] : [min && reaches(min.most), max && stays(max.least)];
    return (
      together(...ways, not && most.below(not.least).or(least.above(not.most)), this.applies) ?? everyRow(this.places)
    );
  }

  /** Where the amount is at a limit, it may go no further. */
  force(): void {
    const { min, max, applies } = this;
    const { least, most, hold } = this.interval;
    if (hold?.least !== least) return;
    if (max) hold(least.equals(max.most).and(applies), false);
    if (min) hold(most.equals(min.least).and(applies), true);
  }

  private get isEquation(): boolean {
    const { min, max, interval } = this;
    return !!min && min === max && min.least === min.most && interval.least === interval.most;
  }

  counts(): Counts | undefined {
    const { min, max } = this;
    const { least, most, isCount, mayBeMissing } = this.interval;
    const read = (term: Term, row: number): number => (term instanceof Column ? term.read(row) : term);
    if (!isCount) return undefined;
    return (row) => {
      if (max && least.read(row) > read(max.most, row))
        return { expected: read(max.most, row), actual: least.read(row) };
      const actual = most.read(row);
      if (mayBeMissing && actual < 0) return min && { expected: read(min.least, row) };
      return min && most.read(row) < read(min.least, row) ? { expected: read(min.least, row), actual } : { actual };
    };
  }
}

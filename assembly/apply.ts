// Every operation behind one entry, and a loop that runs a plan of them.
import * as Op from "../src/engine/ops";
import {
  coordinate,
  countAlong,
  exitsAt,
  facing,
  gatherBits,
  listCells,
  nextIn,
  ringAt,
  rises,
  scatterBits,
  sidesAt,
  sight,
  step,
} from "./cells";
import { clueOf } from "./clues";
import { any, choose, combine, firstAlike, gather, group, indices, join, markBlanks, put, total } from "./column";
import { contacts, unparted } from "./contacts";
import { withExits } from "./degree";
import { lookUp } from "./dictionary";
import { Grid, emptyMask, newGrid } from "./grid";
import { Regions, label, regionsAt } from "./label";
import { beside, countCells, hasCells, intersect, subtract, embed, touching, unite } from "./mask";
import { field, measure } from "./measure";
import { intAt, mark, release } from "./memory";
import { Report, fail, markExits, markMask, markPoints, markRays, markRegions } from "./report";
import { selectBytes, selectEdges, selectEqual, selectInts, widen } from "./select";
import { compareShapes, kinds } from "./shapes";
import { CROWDED, passStep } from "./spares";
import { part, parts, selectRegions, tally } from "./tally";
import { route, trace } from "./trace";
import { tracks } from "./tracks";


@inline
function perform(op: i32, a: i32, b: i32, c: i32, d: i32, e: i32): i32 {
  const grid = changetype<Grid>(a);
  const regions = changetype<Regions>(a);
  const report = changetype<Report>(a);
  // prettier-ignore
  switch (op) {
    case Op.MARK_MEMORY: return <i32>mark();
    case Op.WORD: return intAt(a, b);
    case Op.PICK: return a ? b : c;
    case Op.PLUS: return a + b + c;
    case Op.EXCEEDS: return i32(a > b);

    case Op.NEW_GRID: return changetype<i32>(newGrid(a + c, b + d, e));
    case Op.EMPTY_MASK: return <i32>emptyMask(grid);
    case Op.INTERSECT: return <i32>intersect(grid, b, c);
    case Op.UNITE: return <i32>unite(grid, b, c);
    case Op.SUBTRACT: return <i32>subtract(grid, b, c);
    case Op.BESIDE: return <i32>beside(grid, b, c, d);
    case Op.HAS_CELLS: return i32(hasCells(grid, b));
    case Op.COUNT_CELLS: return countCells(grid, b);
    case Op.WITH_EXITS: return <i32>withExits(grid, b, c, d);
    case Op.EMBED: return <i32>embed(grid, b, changetype<Grid>(c), d);
    case Op.TOUCHING: return <i32>touching(grid, b, c != 0);

    case Op.SELECT_BYTES: return <i32>selectBytes(grid, b, grid.cells, c);
    case Op.SELECT_INTS: return <i32>selectInts(grid, b, c, d, e != 0);
    case Op.SELECT_EDGES: return <i32>selectEdges(grid, b, c, d != 0, e != 0);
    case Op.SELECT_EQUAL: return <i32>selectEqual(grid, b, c, d);
    case Op.WIDEN: return <i32>widen(a);

    case Op.COMBINE: return <i32>combine(a, b, c, d != 0, e);
    case Op.CHOOSE: return <i32>choose(a, b, c, d);
    case Op.ANY: return i32(any(a));
    case Op.TOTAL: return total(a, b, c);
    case Op.INDICES: return <i32>indices(a);
    case Op.GATHER: return <i32>gather(a, b != 0, c, d);
    case Op.GROUP: return <i32>group(a, b, c, d, e);
    case Op.PUT: return <i32>put(a, b, c);
    case Op.FIRST_ALIKE: return <i32>firstAlike(a, b, c);
    case Op.JOIN: return <i32>join(a, b, c);
    case Op.LOOK_UP: return <i32>lookUp(a, b, c);

    case Op.LIST_CELLS: return <i32>listCells(grid, b);
    case Op.GATHER_BITS: return <i32>gatherBits(grid, b, c);
    case Op.SCATTER_BITS: return <i32>scatterBits(grid, b, c);
    case Op.STEP: return <i32>step(grid, b, c, d != 0);
    case Op.FACING: return <i32>facing(grid, b, c, d, e != 0);
    case Op.COORDINATE: return <i32>coordinate(grid, b, c != 0);
    case Op.EXITS_AT: return <i32>exitsAt(grid, b, c, d);
    case Op.SIDES_AT: return <i32>sidesAt(grid, b, c, d);
    case Op.RING_AT: return <i32>ringAt(grid, b, c);
    case Op.SIGHT: return <i32>sight(grid, b, c);
    case Op.COUNT_ALONG: return <i32>countAlong(grid, b, c, d);
    case Op.RISES: return <i32>rises(grid, b, c, d, e);
    case Op.NEXT_IN: return <i32>nextIn(grid, b, c);
    case Op.ROUTE: return <i32>route(grid, b, c, d, e);
    case Op.TRACE: return changetype<i32>(trace(grid, b, c, d, e));
    case Op.TRACKS: return changetype<i32>(tracks(grid, b, c, d, e));

    case Op.LABEL: return changetype<i32>(label(grid, b, c, d, e != 0));
    case Op.MEASURE: return changetype<i32>(measure(regions));
    case Op.FIELD: return <i32>field(regions, b);
    case Op.REGION_AT: return <i32>regionsAt(regions, b);
    case Op.TALLY: return <i32>tally(regions, b);
    case Op.SELECT_REGIONS: return <i32>selectRegions(regions, b);
    case Op.PARTS: return <i32>parts(regions, changetype<Regions>(b), c);
    case Op.PART: return <i32>part(a, b);
    case Op.CONTACTS: return <i32>contacts(regions, b, c, d, e);
    case Op.UNPARTED: return <i32>unparted(regions, b, c);
    case Op.CLUE_OF: return <i32>clueOf(regions, b, c, d != 0, e != 0);
    case Op.COMPARE_SHAPES: return <i32>compareShapes(regions, b, c, d, e != 0);
    case Op.KINDS: return <i32>kinds(regions, b);

    case Op.FAIL: return fail(report);
    case Op.MARK_MASK: markMask(report, changetype<Grid>(b), c); break;
    case Op.MARK_POINTS: markPoints(report, b, changetype<Grid>(c), d); break;
    case Op.MARK_REGIONS: markRegions(report, b, changetype<Regions>(c), d); break;
    case Op.MARK_RAYS: markRays(report, b, c, d); break;
    case Op.MARK_EXITS: markExits(report, b, changetype<Grid>(c), d, e); break;
    case Op.MARK_BLANKS: markBlanks(a, b, c); break;
  }
  return 0;
}

/**
 * Runs up to the end of a rule that failed, or to a step that is the host's. Returns that step.
 * src/engine/plan.ts writes the steps: an op, a skip, a life and five operands of 16 bits each. An operand
 * is an offset into the slots. A skip is how many bytes of steps to leave out if the result is 0; its
 * bit 0 tests a column for any value instead, and bit 1 a mask. A result goes to `results + at / 4`.
 * A life is how many bytes of steps later a column is read last, or 0. Where the host may take over, it is a rule's index.
 */
export function run(at: usize, slots: usize, results: usize, report: Report): usize {
  const isCrowded = mark() > CROWDED;
  for (; ; at += 16) {
    const head = load<u64>(at);
    const tail = load<u64>(at, 8);
    const op = <i32>(<u16>head);
    const a = load<i32>(slots + <u16>(head >> 48));
    if (op <= Op.PLAIN_RULE) {
      if (op | report.failed) return at;
      if (a != 0) release(a);
      continue;
    }
    const b = load<i32>(slots + <u16>tail);
    const c = load<i32>(slots + <u16>(tail >> 16));
    const result = perform(op, a, b, c, load<i32>(slots + <u16>(tail >> 32)), load<i32>(slots + <usize>(tail >> 48)));
    store<i32>(results + (at >> 2), result);
    if (isCrowded) passStep(at, slots, result, <u16>(head >> 32));
    const skip = <i32>((<u32>head) >> 16);
    if (skip == 0) continue;
    if (skip & 1 ? !any(result) : skip & 2 ? !hasCells(changetype<Grid>(a), result) : result == 0) at += skip & ~3;
  }
  return unreachable();
}

/** Two steps, of which the second stops, and the slots of the first. */
const single = memory.data<u16>([0, 0, 0, 0, 4, 8, 12, 16, <u16>Op.PLAIN_RULE, 0, 0, 0, 0, 0, 0, 0], 16);
const singleSlots = memory.data(20, 4);

/** Runs one operation at once. */
export function apply(op: i32, a: i32, b: i32, c: i32, d: i32, e: i32): i32 {
  store<u64>(single, op);
  store<i32>(singleSlots, a);
  store<i32>(singleSlots, b, 4);
  store<i32>(singleSlots, c, 8);
  store<i32>(singleSlots, d, 12);
  store<i32>(singleSlots, e, 16);
  run(single, singleSlots, singleSlots - (single >> 2), changetype<Report>(single));
  return load<i32>(singleSlots);
}

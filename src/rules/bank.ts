// Rules that match regions against the board's bank of pieces.
import { Column, tabulated } from "../engine/column.js";
import { op, when, type Operand } from "../engine/machine.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { formula, type Fact } from "../facts/fact.js";
import { canonOfPiece, canonOfTile, canonsOf } from "../facts/shapes.js";
import { closedAmong, regionPlaces } from "../measures/places.js";
import { allOf, declared, onceDecided, type Rule } from "./rule.js";
import { stockRules } from "./stocks.js";

type BankRules = Record<"noSurplus" | "noStranger" | "noneLeft", Rule>;

const boxOf = (id: string): number => id.length - (id[1] === ":" ? 2 : 3);

/** For pieces of any size, by their canonical shapes as text. */
function spelledRules(regionsFact: Fact<Regions>): BankRules {
  const canons = canonsOf(regionsFact);
  return stockRules(regionsFact, canonOfPiece, (scene) => {
    const [regions, canonOf, largest] = [regionsFact(scene), canons(scene), largestBox(scene)];
    const boxes = regions.fields(Op.WIDTH).times(regions.fields(Op.HEIGHT));
    // A region whose box outgrows every piece's is none of them, however it goes on.
    return (region) => (boxes.read(region - 1) > largest ? "" : regions.closed(region) ? canonOf(region) : undefined);
  });
}

/** A shape id as a positive number, or 0 if it fits no tile or has too many bits. */
function keyOf(id: string): number {
  const [width, box] = [parseInt(id), boxOf(id)];
  return width <= 8 && box <= Math.min(8 * width, 27) ? 8 * parseInt(`1${id.slice(2)}`, 2) + width - 1 : 0;
}

const keyOfTile = /* @__PURE__ */ tabulated((upper, lower) => keyOf(canonOfTile(upper, lower)));
const pieceKeys = /* @__PURE__ */ new Map<string, number>();

function keyOfPiece(id: string): number {
  let key = pieceKeys.get(id);
  if (key === undefined) {
    if (pieceKeys.size > 4096) pieceKeys.clear();
    pieceKeys.set(id, (key = keyOf(canonOfPiece(id))));
  }
  return key;
}

const bankKeys = ({ extras: { bank = [] } }: Scene): number =>
  Column.from(bank.length, (piece) => keyOfPiece(bank[piece])).pointer;
const largestBox = ({ extras: { bank = [] } }: Scene): number =>
  bank.reduce((most, id) => Math.max(most, boxOf(id)), 0);

const lacksKey = (scene: Scene): Operand => new Column(scene.given(bankKeys)).equals(0).any();

/** The same rules, which can be planned. They pass any board with a piece that lacks a key. */
function keyedRules(regionsFact: Fact<Regions>): BankRules {
  const stocks = formula((scene) => {
    const regions = scene.get(regionsFact);
    const pieces = new Column(scene.given(bankKeys));
    const fits = regions
      .fields(Op.WIDTH)
      .times(regions.fields(Op.HEIGHT))
      .below(op(Op.PLUS, scene.given(largestBox), 1));
    const closed = closedAmong(regionPlaces(regions));
    const [upper, lower] = [Op.UPPER_TILE, Op.LOWER_TILE].map((half) => regions.fields(half).and(fits.and(closed)));
    // A row for each piece and then for each region. The first of a shape keeps its count.
    const rows = Column.indices(op(Op.PLUS, pieces.length, regions.length));
    const keys = pieces.at(rows, 0).or(keyOfTile(upper, lower).at(rows.minus(pieces.length), 0));
    const firsts = keys.firstAlike(keys);
    const spare = rows.below(pieces.length).choose(1, -1).grouped("sum", firsts, rows.length, 0);
    const firstOfRegion = firsts.at(Column.indices(regions.length).plus(pieces.length));
    const isPiece = firstOfRegion.below(pieces.length);
    const strangers = closed ? fits.equals(0).or(closed).without(isPiece) : isPiece.equals(0);
    // A mask and not a test, since the rules of a plan share no work that a test may skip.
    const applies = op(Op.PICK, lacksKey(scene), 0, -1);
    return {
      left: spare.above(0).and(applies),
      surplus: spare.at(firstOfRegion).below(0).and(isPiece).and(applies),
      strangers: strangers.and(applies),
    };
  });
  const none = (offenders: "surplus" | "strangers"): Rule =>
    declared((scene, report) =>
      report.each(scene.get(stocks)[offenders], (brush) => brush.regions(scene.get(regionsFact))),
    );
  const noneLeft = declared((scene, report) => when(scene.get(stocks).left.any(), () => report.board()));
  return { noSurplus: none("surplus"), noStranger: none("strangers"), noneLeft: onceDecided(regionsFact, noneLeft) };
}

/** No piece is placed too often, every region is a piece, and every piece is placed. */
export function bankRules(regionsFact: Fact<Regions>): { noSurplus: Rule; noStranger: Rule; noneLeft: Rule } {
  const [keyed, spelled] = [keyedRules(regionsFact), spelledRules(regionsFact)];
  const either = (name: keyof BankRules): Rule =>
    declared((scene, report) => {
      keyed[name](scene, report);
      when(lacksKey(scene), () => allOf(spelled[name])(scene, report));
    });
  return { noSurplus: either("noSurplus"), noStranger: either("noStranger"), noneLeft: either("noneLeft") };
}

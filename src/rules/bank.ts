// Rules that match regions against the board's bank of pieces.
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import { fact, type Fact } from "../facts/fact.js";
import { canonOfPiece, canonsOf } from "../facts/shapes.js";
import { certain, onceDecided, type Rule } from "./rule.js";

interface Stock {
  inBank: number;
  placed: number[];
}

/** No piece is placed too often, every region is a piece, and every piece is placed. */
export function bankRules(regionsFact: Fact<Regions>): { noSurplus: Rule; noStranger: Rule; noneLeft: Rule } {
  const canons = canonsOf(regionsFact);
  const stocks = fact((scene) => {
    const byCanon = new Map<string, Stock>();
    const stockOf = (canon: string): Stock => {
      let stock = byCanon.get(canon);
      if (!stock) byCanon.set(canon, (stock = { inBank: 0, placed: [] }));
      return stock;
    };
    let largest = 0;
    for (const piece of scene.extras.bank ?? []) {
      stockOf(canonOfPiece(piece)).inBank++;
      largest = Math.max(largest, piece.length - (piece[1] === ":" ? 2 : 3));
    }
    const regions = regionsFact(scene);
    const canonOf = canons(scene);
    const boxes = regions.fields(Op.WIDTH).times(regions.fields(Op.HEIGHT));
    for (let region = 1; region <= regions.count; region++) {
      // A region whose box outgrows every piece's is none of them, however it goes on.
      if (boxes.read(region - 1) > largest) stockOf("").placed.push(region);
      else if (regions.closed(region)) stockOf(canonOf(region)).placed.push(region);
    }
    return [...byCanon.values()];
  });
  const noStockThat = (isWrong: (stock: Stock) => boolean): Rule =>
    certain((scene, report) => {
      for (const stock of stocks(scene)) {
        if (isWrong(stock) && stock.placed.some((region) => report.region(regionsFact(scene), region))) return;
      }
    });
  return {
    noSurplus: noStockThat(({ inBank, placed }) => inBank > 0 && placed.length > inBank),
    noStranger: noStockThat(({ inBank }) => inBank === 0),
    noneLeft: onceDecided(regionsFact, (scene, report) => {
      if (stocks(scene).some(({ inBank, placed }) => placed.length < inBank)) report.board();
    }),
  };
}

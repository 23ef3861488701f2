// Matches regions against a bank, by whatever makes a region one of its pieces.
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { fact, type Fact } from "../facts/fact.js";
import { certain, onceDecided, type Rule } from "./rule.js";

/** The pieces of one kind, by their index in the bank, and the regions of that kind. */
interface Stock {
  pieces: number[];
  placed: number[];
}

export interface StockRules {
  readonly noSurplus: Rule;
  readonly noStranger: Rule;
  readonly noneLeft: Rule;
  /** The indices of the pieces that are placed. */
  readonly used: (scene: Scene) => number[];
}

/** As `bankRules`, for pieces that match regions of their kind. A region whose kind is still open has none. */
export function stockRules<Kind>(
  regions: Fact<Regions>,
  kindOfPiece: (piece: string) => Kind,
  kindsOn: (scene: Scene) => (region: number) => Kind | undefined,
): StockRules {
  const stocks = fact((scene) => {
    const byKind = new Map<Kind, Stock>();
    const stockOf = (kind: Kind): Stock => {
      let stock = byKind.get(kind);
      if (!stock) byKind.set(kind, (stock = { pieces: [], placed: [] }));
      return stock;
    };
    scene.extras.bank?.forEach((piece, index) => stockOf(kindOfPiece(piece)).pieces.push(index));
    const [{ count }, kindOf] = [regions(scene), kindsOn(scene)];
    for (let region = 1; region <= count; region++) {
      const kind = kindOf(region);
      if (kind !== undefined) stockOf(kind).placed.push(region);
    }
    return [...byKind.values()];
  });
  const noStockThat = (isWrong: (stock: Stock) => boolean): Rule =>
    certain((scene, report) => {
      for (const stock of stocks(scene)) {
        if (isWrong(stock) && stock.placed.some((region) => report.region(regions(scene), region))) return;
      }
    });
  return {
    noSurplus: noStockThat(({ pieces, placed }) => pieces.length > 0 && placed.length > pieces.length),
    noStranger: noStockThat(({ pieces }) => pieces.length === 0),
    noneLeft: onceDecided(regions, (scene, report) => {
      if (stocks(scene).some(({ pieces, placed }) => placed.length < pieces.length)) report.board();
    }),
    used: (scene) => stocks(scene).flatMap(({ pieces, placed }) => pieces.slice(0, placed.length)),
  };
}

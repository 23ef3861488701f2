// The districts of equal numbers into which the player divides each room.
import * as p from "../../vocabulary.js";

export const given = /* @__PURE__ */ p.numbersIn(p.numberPlane("numbers", { min: p.Clue.none }));
export const ranks = p.cluesOrEntries(given);
export const ranked = p.filled(ranks);
export const equallyRanked = p.both(p.equalNeighbours(ranks), p.linksWithin(ranked));
export const districts = p.regionsOf(ranked, p.both(equallyRanked, p.unwalled));

/** The given walls, in one grid of a file with the player's notes that two cells belong together. */
export function wallsAndJoins(): p.Layer {
  const joins = p.plane({ ...p.borders, role: "note", max: p.Mark.ruledOut });
  const wall = [p.implied(p.walls, 1), p.table(joins, { X: p.Mark.open, "-X": p.Mark.ruledOut })];
  return {
    file: p.choice(wall, p.table(joins, { 0: p.Mark.open, "-1": p.Mark.ruledOut })),
    url: p.urlWalls({ optional: true }),
  };
}

/** For each district: the first of its room and number, and how many cells of the room have that number, the one before, and none yet. */
const census = p.formula((scene) => {
  const [regions, rooms] = [scene.get(districts), scene.get(p.rooms)];
  const places = scene.get(p.where(districts, p.size, p.atLeast(0)));
  const [homes, numbers] = [rooms.idsAt(places.cells()), scene.get(ranks).atCells(places.cells())];
  // A row for each district, and then one for the number before each. The first of a room and a number keeps its count.
  const ids = p.Column.indices(regions.length);
  const rows = p.Column.indices(ids.and(0).plus(2).total("sum", 0));
  const isOwn = rows.below(regions.length);
  const sources = isOwn.choose(rows, rows.minus(regions.length));
  const firsts = homes.at(sources).firstAlike(numbers.at(sources).minus(isOwn.choose(0, 1)));
  const counts = p.size(places, scene).least.at(rows, 0).grouped("sum", firsts, rows.length, 0).at(firsts);
  const open = scene.unfinished ? rooms.counts(regions.members.undecided).at(homes) : undefined;
  return { first: firsts.at(ids), own: counts.at(ids), before: counts.at(ids.plus(regions.length)), open };
});

/** The same for two districts if they have one room and one number. */
export const roomAndRank: p.Measure = (_, scene) => p.exact(scene.get(census).first);

/** How many cells of a district's room have its number so far. */
export const cellsOfRank: p.Measure = (_, scene) => p.exact(scene.get(census).own);

/** How many have the number before it. */
export const cellsOfRankBefore: p.Measure = (_, scene) => {
  const { before, open } = scene.get(census);
  return { least: before, most: open ? before.plus(open) : before };
};

/** The same for two districts if they can still become one. */
export const reach: p.Measure = (places, scene) => p.exact(scene.get(districts).possible.idsAt(places.cells()));

/** The most districts of different sizes that a cell's room can hold. */
export function mostDistricts(scene: p.Scene, cell: number): number {
  const rooms = p.rooms(scene);
  return Math.floor((Math.sqrt(8 * rooms.size(rooms.at(cell)) + 1) - 1) / 2);
}

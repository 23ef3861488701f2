// What the genres whose pieces move say of the rules that they share.
import type { GenreText } from "../../vocabulary.js";

type Messages = NonNullable<GenreText["messages"]>;

/** For a kind of piece: its name, its plural and its Japanese name. */
export const moveMessages = (one: string, several: string, ja: string): Messages => ({
  nmConnected: [`A line joins two ${several}.`, `線が2つの${ja}をつないでいます。`],
  laOnNum: [`A line passes through a ${one}.`, `線が${ja}を通り抜けています。`],
  laIsolate: [`A line starts from no ${one}.`, `${ja}から出ていない線があります。`],
});

/** Where a number says how far its piece moves. */
export const DISTANCE_MESSAGES: Messages = {
  laLenNe: ["A number differs from the length of its move.", "数字が動かしたマス数と合いません。"],
  nmNoMove: ["A number that must move has stayed.", "動かすはずの数字が動いていません。"],
};

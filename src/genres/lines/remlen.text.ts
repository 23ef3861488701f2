import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Remembered Length", ja: "Remembered Length" },
  description: {
    en: "Draw one loop, without branches or crossings, that visits every white cell and no black one, and choose a direction for it. Whenever it leaves a room with a number, it stays in the next room for exactly that many cells.",
    ja: "すべての白マスを通り、黒マスは通らない、枝分かれも交差もない輪を1つ作り、進む向きを決めます。数字のある部屋を出た輪は、次の部屋でちょうどその数のマスを続けて通ります。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xLineOnClue, m.xNoLoop, m.xRoomNumbers],
  messages: {
    blRemLength: [
      "In either direction, a stay in a room differs from the number of the room before.",
      "どちらの向きでも、前の部屋の数字と続けて通るマスの数が合わない部屋があります。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
    xRemLength: [
      "Apart from walls that dangle inside rooms, a stay differs from the number of the room before.",
      "部屋の中で途切れる境界線を除くと、前の部屋の数字と続けて通るマスの数が合いません。",
    ],
  },
};

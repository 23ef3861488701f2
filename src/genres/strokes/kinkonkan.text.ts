import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kin-Kon-Kan", ja: "キンコンカン" },
  description: {
    en: "Put one diagonal mirror in every room. A beam that enters at a letter leaves at the same letter, after as many reflections as their number says. Every mirror reflects at least one of those beams.",
    ja: "どの部屋にも斜めの鏡を1枚ずつ置きます。文字から入った光は、数字の回数だけ反射して同じ文字から出ます。どの鏡にも、そうした光が1回以上当たります。",
  },
  messages: {
    bkObjGe2: ["A room holds more than one mirror.", "鏡が2枚以上ある部屋があります。"],
    pairedLetterNe: ["A beam does not leave at the letter that it entered at.", "光が同じ文字に届いていません。"],
    pairedNumberNe: [
      "The numbers at the ends of a beam do not both count its reflections.",
      "光の両端の数字が反射の回数と合いません。",
    ],
    bkNoObj: ["A room holds no mirror.", "鏡のない部屋があります。"],
    ceUnused: ["No beam reaches a mirror.", "光の当たらない鏡があります。"],
    xHalfClue: [
      "A beam does not fit a letter or a number that stands alone.",
      "文字だけ、または数字だけのヒントに光が合いません。",
    ],
  },
};

import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Reflect Link", ja: "リフレクトリンク" },
  description: {
    en: "Draw one loop without branches. It crosses itself on every given cross, and nowhere else. It bounces off the slope of every triangle at a right angle. A number counts the cells of the two straight lines that meet there, with its own cell once.",
    ja: "枝分かれのない輪を1つ作ります。輪は十字のマスで必ず交差し、ほかでは交差しません。すべての三角形の斜辺で直角に跳ね返ります。数字は、そこから伸びる2本の直線が通るマスの数で、そのマス自身も1つと数えます。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.xLineThroughWall,
    m.lnCrossExMk,
    m.lnNotCrossMk,
    m.lnLenGt,
    m.lnLenLt,
  ],
  messages: {
    lnLenGt: [
      "The lines from a triangle have more cells than its number.",
      "三角形から伸びる線のマスの数が数字より多くなっています。",
    ],
    lnExTri: ["The loop misses a triangle.", "輪が通らない三角形があります。"],
    lnLenLt: [
      "The lines from a triangle have fewer cells than its number.",
      "三角形から伸びる線のマスの数が数字より少なくなっています。",
    ],
    xLineThroughWall: ["A line runs through the back of a triangle.", "線が三角形の斜辺でない辺を通っています。"],
  },
};

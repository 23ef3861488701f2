import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nagareru-Loop", ja: "流れるループ" },
  description: {
    en: "Draw one loop, without branches or crossings, that keeps off the black cells, and choose a way round it. It goes straight through every black arrow, the way that it points. A white arrow is a fan, whose wind reaches as far as the next black cell. The loop never goes against a wind, and where it comes into one from the side, it turns to go with it.",
    ja: "黒マスを通らない、枝分かれも交差もない輪を1つ作り、回る向きを決めます。輪はすべての黒い矢印を、その向きにまっすぐ通ります。白い矢印からは、次の黒マスまで風が吹きます。輪は風に逆らえず、横から風に入ったら風下へ曲がります。",
  },
  shared: [
    m.brNoLine,
    m.lnOnShade,
    m.lnCross,
    m.lnBranch,
    m.arNoLine,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.lrAcrossArrow,
    m.lrAgainstArrow,
  ],
  messages: {
    arAgainstWind: ["An arrow lies in a wind that blows another way.", "矢印の向きが、そのマスの風向きと違います。"],
    lnOnShade: ["The line enters a black cell.", "線が黒マスに入っています。"],
    lrAgainstWind: ["The line heads into a wind.", "線が風上へ進んでいます。"],
    lrAcrossWind: ["The line cuts straight across a wind.", "線が曲がらずに風を横切っています。"],
  },
};

// The general wording of the failcodes that genres share. Each is a constant, so that a bundle holds only those it uses.

/** A failcode with its message. */
export interface Failcode {
  readonly code: string;
  readonly en: string;
  readonly ja: string;
}

export const anLineLt: Failcode = {
  code: "anLineLt",
  en: "There is less line along an arrow than its number says.",
  ja: "矢印の先の線が数字より短くなっています。",
};
export const anNoArrow: Failcode = {
  code: "anNoArrow",
  en: "A number needs an arrow.",
  ja: "数字には矢印が必要です。",
};
export const anNumberNe: Failcode = {
  code: "anNumberNe",
  en: "A number differs from what its arrow points at.",
  ja: "数字が矢印の先にあるものと合いません。",
};
export const anShadeNe: Failcode = {
  code: "anShadeNe",
  en: "A number differs from the count of shaded cells in its direction.",
  ja: "数字が矢印の先の黒マスの数と合いません。",
};
export const arAdjPair: Failcode = {
  code: "arAdjPair",
  en: "The two of a pair lie too close together.",
  ja: "組になる2つが近すぎます。",
};
export const arAlone: Failcode = {
  code: "arAlone",
  en: "A mark has no partner.",
  ja: "相手のいない記号があります。",
};
export const arBlkEdge: Failcode = {
  code: "arBlkEdge",
  en: "An arrow is not at an end of its L.",
  ja: "矢印がL字の端に来ていません。",
};
export const arDistance: Failcode = {
  code: "arDistance",
  en: "A number differs from the distance that it gives.",
  ja: "数字が距離と合いません。",
};
export const arDistanceGt: Failcode = {
  code: "arDistanceGt",
  en: "A piece lies too near a clue in a direction that has no arrow.",
  ja: "矢印のない方向のピースが、ヒントに近すぎます。",
};
export const arDistanceNe: Failcode = {
  code: "arDistanceNe",
  en: "The arrows of a clue reach pieces at different distances.",
  ja: "同じヒントの矢印で、ピースまでの距離がそろっていません。",
};
export const arNoLine: Failcode = {
  code: "arNoLine",
  en: "No line follows an arrow.",
  ja: "線の通らない矢印があります。",
};
export const arNoLineSeen: Failcode = {
  code: "arNoLineSeen",
  en: "An arrow points at no line.",
  ja: "矢印の先に線がありません。",
};
export const arNoShade: Failcode = {
  code: "arNoShade",
  en: "A clue finds no piece where it needs one.",
  ja: "ヒントの示す先にピースがありません。",
};
export const arNotPtCnr: Failcode = {
  code: "arNotPtCnr",
  en: "An arrow does not point to the bend of its L.",
  ja: "矢印がL字の曲がり角を指していません。",
};
export const bankGt: Failcode = {
  code: "bankGt",
  en: "A piece is placed more often than the bank has it.",
  ja: "用意された数より多く置かれたピースがあります。",
};
export const bankInvalid: Failcode = {
  code: "bankInvalid",
  en: "A block is none of the bank's pieces.",
  ja: "用意されたどのピースとも違う形があります。",
};
export const bankLt: Failcode = {
  code: "bankLt",
  en: "A piece of the bank is not placed.",
  ja: "置かれていないピースが残っています。",
};
export const bdBranch: Failcode = {
  code: "bdBranch",
  en: "A wall branches.",
  ja: "境界線が枝分かれしています。",
};
export const bdCross: Failcode = {
  code: "bdCross",
  en: "Four walls meet at one corner.",
  ja: "1つの角に境界線が4本集まっています。",
};
export const bdCrossBP: Failcode = {
  code: "bdCrossBP",
  en: "Walls cross at a dot.",
  ja: "境界線が黒点で交差しています。",
};
export const bdCrossExBP: Failcode = {
  code: "bdCrossExBP",
  en: "Four walls meet where they may not.",
  ja: "境界線が十字に交われない場所で交わっています。",
};
export const bdCurveExBP: Failcode = {
  code: "bdCurveExBP",
  en: "A wall turns where there is no dot.",
  ja: "境界線が黒点のない所で曲がっています。",
};
export const bdDeadEnd: Failcode = {
  code: "bdDeadEnd",
  en: "A wall ends in the open.",
  ja: "境界線が途中で終わっています。",
};
export const bdIgnoreBP: Failcode = {
  code: "bdIgnoreBP",
  en: "No wall reaches a dot.",
  ja: "境界線が通っていない黒点があります。",
};
export const bdPassStar: Failcode = {
  code: "bdPassStar",
  en: "A wall runs through a star.",
  ja: "境界線が星の上を通っています。",
};
export const bdUnused: Failcode = {
  code: "bdUnused",
  en: "A wall has the same region on both sides.",
  ja: "境界線の両側が同じ領域です。",
};
export const bkBothMarksPassed: Failcode = {
  code: "bkBothMarksPassed",
  en: "The loop visits both a moon and a sun in one room.",
  ja: "輪が1つの部屋で月と太陽の両方を通っています。",
};
export const bkCircleNe: Failcode = {
  code: "bkCircleNe",
  en: "A clue does not fit the circles in its region.",
  ja: "ヒントが領域の丸の数と合いません。",
};
export const bkDifferentShape: Failcode = {
  code: "bkDifferentShape",
  en: "Two shapes that must match are different.",
  ja: "同じはずの2つの形が違います。",
};
export const bkDivide: Failcode = {
  code: "bkDivide",
  en: "The empty cells are not all connected.",
  ja: "空いているマスがひとつながりになっていません。",
};
export const bkDupNum: Failcode = {
  code: "bkDupNum",
  en: "A number repeats in a region.",
  ja: "領域で同じ数字が重なっています。",
};
export const bkLineNe: Failcode = {
  code: "bkLineNe",
  en: "A number differs from what the lines do in its room.",
  ja: "数字が、その部屋の線と合いません。",
};
export const bkMixed: Failcode = {
  code: "bkMixed",
  en: "A region holds things that must not mix.",
  ja: "混ざってはいけないものが1つの領域にあります。",
};
export const bkMixedNum: Failcode = {
  code: "bkMixedNum",
  en: "A region holds different numbers.",
  ja: "領域に違う数字が混ざっています。",
};
export const bkNoChain: Failcode = {
  code: "bkNoChain",
  en: "A block lacks the neighbour that it needs.",
  ja: "ブロックに必要な相手が接していません。",
};
export const bkNoLine: Failcode = {
  code: "bkNoLine",
  en: "A room is left without a line.",
  ja: "線の届かない部屋が残っています。",
};
export const bkNoMarksPassed: Failcode = {
  code: "bkNoMarksPassed",
  en: "The loop visits neither a moon nor a sun in a room.",
  ja: "輪が月も太陽も通らない部屋があります。",
};
export const bkNoNum: Failcode = { code: "bkNoNum", en: "A region holds no clue.", ja: "領域にヒントがありません。" };
export const bkNoShade: Failcode = {
  code: "bkNoShade",
  en: "A room holds no shaded cell.",
  ja: "部屋に黒マスがありません。",
};
export const bkNoStar: Failcode = { code: "bkNoStar", en: "A region holds no star.", ja: "領域に星がありません。" };
export const bkNotAllMSPassed: Failcode = {
  code: "bkNotAllMSPassed",
  en: "The loop visits only some of a room's moons.",
  ja: "輪が部屋の月の一部しか通っていません。",
};
export const bkNotAllMUPassed: Failcode = {
  code: "bkNotAllMUPassed",
  en: "The loop visits only some of a room's suns.",
  ja: "輪が部屋の太陽の一部しか通っていません。",
};
export const bkNotClosed: Failcode = {
  code: "bkNotClosed",
  en: "The wall round a region has a gap.",
  ja: "領域を囲む境界線が途切れています。",
};
export const bkNotLshape: Failcode = {
  code: "bkNotLshape",
  en: "A region is not an L one cell wide.",
  ja: "領域が幅1マスのL字形になっていません。",
};
export const bkNotRect: Failcode = {
  code: "bkNotRect",
  en: "A region is no rectangle.",
  ja: "領域が長方形になっていません。",
};
export const bkNotSquare: Failcode = {
  code: "bkNotSquare",
  en: "A region is no square.",
  ja: "正方形になっていない領域があります。",
};
export const bkNotSymSt: Failcode = {
  code: "bkNotSymSt",
  en: "A region is not symmetric about its star.",
  ja: "領域が、星を中心とした点対称になっていません。",
};
export const bkNumGe2: Failcode = {
  code: "bkNumGe2",
  en: "A region holds more than one clue.",
  ja: "領域にヒントが2つ以上あります。",
};
export const bkNumGt2: Failcode = {
  code: "bkNumGt2",
  en: "A region holds more than two numbers or symbols.",
  ja: "領域に数字や記号が3つ以上あります。",
};
export const bkNumGt3: Failcode = {
  code: "bkNumGt3",
  en: "A room has more than three shapes.",
  ja: "部屋の記号が3つより多いです。",
};
export const bkNumLt3: Failcode = {
  code: "bkNumLt3",
  en: "A room has fewer than three shapes.",
  ja: "部屋の記号が3つより少ないです。",
};
export const bkPassTwice: Failcode = {
  code: "bkPassTwice",
  en: "A line enters a room more than once.",
  ja: "線が同じ部屋に2回以上入っています。",
};
export const bkPlNum: Failcode = {
  code: "bkPlNum",
  en: "A region holds different letters.",
  ja: "領域に違う文字が混ざっています。",
};
export const bkPlStar: Failcode = {
  code: "bkPlStar",
  en: "A region holds more than one star.",
  ja: "領域に星が2つ以上あります。",
};
export const bkRect: Failcode = {
  code: "bkRect",
  en: "A block is a rectangle.",
  ja: "ブロックが長方形です。",
};
export const bkSameTouch: Failcode = {
  code: "bkSameTouch",
  en: "Two regions that touch are the same shape the same way up.",
  ja: "形も向きも同じ領域が接しています。",
};
export const bkSepNum: Failcode = {
  code: "bkSepNum",
  en: "One letter is spread over several regions.",
  ja: "同じ文字が別々の領域に分かれています。",
};
export const bkShadeDivide: Failcode = {
  code: "bkShadeDivide",
  en: "The shaded cells of a room are in several pieces.",
  ja: "部屋の黒マスがいくつかに分かれています。",
};
export const bkShadeGt2: Failcode = {
  code: "bkShadeGt2",
  en: "A room has more than two shaded cells.",
  ja: "部屋の黒マスが2つより多いです。",
};
export const bkShadeGt4: Failcode = {
  code: "bkShadeGt4",
  en: "A room has more than four shaded cells.",
  ja: "部屋の黒マスが4つより多いです。",
};
export const bkShadeLt2: Failcode = {
  code: "bkShadeLt2",
  en: "A room lacks its second shaded cell.",
  ja: "部屋の黒マスが1つしかありません。",
};
export const bkShadeLt4: Failcode = {
  code: "bkShadeLt4",
  en: "A room has fewer than four shaded cells.",
  ja: "部屋の黒マスが4つより少ないです。",
};
export const bkShadeNe: Failcode = {
  code: "bkShadeNe",
  en: "A number differs from the count of shaded cells in its room.",
  ja: "数字が部屋の黒マスの数と合いません。",
};
export const bkSideNe: Failcode = {
  code: "bkSideNe",
  en: "A number differs from the width or the height of its region.",
  ja: "数字が領域の縦か横の長さと合いません。",
};
export const bkSize1: Failcode = {
  code: "bkSize1",
  en: "A piece has only one cell.",
  ja: "1マスだけのかたまりがあります。",
};
export const bkSizeEq: Failcode = {
  code: "bkSizeEq",
  en: "Two sizes that must differ are equal.",
  ja: "違っていなければならない大きさが同じです。",
};
export const bkSizeGt: Failcode = {
  code: "bkSizeGt",
  en: "A region has more cells than its number.",
  ja: "領域のマスが数字より多いです。",
};
export const bkSizeGt2: Failcode = {
  code: "bkSizeGt2",
  en: "A region has more than two cells.",
  ja: "3マス以上の領域があります。",
};
export const bkSizeGt3: Failcode = {
  code: "bkSizeGt3",
  en: "A region has more than three cells.",
  ja: "領域のマスが3つより多いです。",
};
export const bkSizeGt5: Failcode = {
  code: "bkSizeGt5",
  en: "A region has more than five cells.",
  ja: "領域のマスが5つより多いです。",
};
export const bkSizeLt: Failcode = {
  code: "bkSizeLt",
  en: "A region has fewer cells than its number.",
  ja: "領域のマスが数字より少ないです。",
};
export const bkSizeLt2: Failcode = {
  code: "bkSizeLt2",
  en: "A region has only one cell.",
  ja: "1マスだけの領域があります。",
};
export const bkSizeLt3: Failcode = {
  code: "bkSizeLt3",
  en: "A region has fewer than three cells.",
  ja: "領域のマスが3つより少ないです。",
};
export const bkSizeNe: Failcode = {
  code: "bkSizeNe",
  en: "A number differs from the size of its region.",
  ja: "数字が領域のマスの数と合いません。",
};
export const bkStarGt: Failcode = {
  code: "bkStarGt",
  en: "A room has too many stars.",
  ja: "部屋の星が多すぎます。",
};
export const bkStarLt: Failcode = {
  code: "bkStarLt",
  en: "A room has too few stars.",
  ja: "部屋の星が足りません。",
};
export const bkSubGt2: Failcode = {
  code: "bkSubGt2",
  en: "A region has more than two parts.",
  ja: "領域が3つ以上の部分からできています。",
};
export const bkSubLt2: Failcode = {
  code: "bkSubLt2",
  en: "A region has only one part.",
  ja: "領域が1つの部分だけでできています。",
};
export const bkUnitNe2: Failcode = {
  code: "bkUnitNe2",
  en: "A room does not hold exactly two units.",
  ja: "部屋のユニットがちょうど2つではありません。",
};
export const bkUnshade: Failcode = {
  code: "bkUnshade",
  en: "An unshaded cell is a region by itself.",
  ja: "黒マスでないマスが1マスだけの領域になっています。",
};
export const bkUnshadeConsecGt3: Failcode = {
  code: "bkUnshadeConsecGt3",
  en: "A straight run of unshaded cells crosses two walls.",
  ja: "まっすぐ続く白マスが境界線を2本越えています。",
};
export const bkWidthGt1: Failcode = {
  code: "bkWidthGt1",
  en: "A mat is more than one cell wide.",
  ja: "タタミの幅が1マスになっていません。",
};
export const blLineNe: Failcode = {
  code: "blLineNe",
  en: "A number differs from what its line covers.",
  ja: "数字が線の通り方と合いません。",
};
export const blPassTwice: Failcode = {
  code: "blPassTwice",
  en: "A line comes back to a room that it has left.",
  ja: "線が一度出た部屋にまた入っています。",
};
export const brNoLine: Failcode = { code: "brNoLine", en: "No line is drawn.", ja: "線が1本もありません。" };
export const brNoShade: Failcode = { code: "brNoShade", en: "No cell is shaded.", ja: "黒マスが1つもありません。" };
export const brNoValidNum: Failcode = {
  code: "brNoValidNum",
  en: "No number has been written.",
  ja: "数字が1つも書かれていません。",
};
export const bsEqShade: Failcode = {
  code: "bsEqShade",
  en: "Neighbouring rooms have equally many shaded cells.",
  ja: "隣り合う部屋の黒マスの数が同じです。",
};
export const bsNoSequence: Failcode = {
  code: "bsNoSequence",
  en: "An island is too large for its chain, which lacks a smaller size.",
  ja: "群島に、この島より小さいマス数の島がそろっていません。",
};
export const bsSameNum: Failcode = {
  code: "bsSameNum",
  en: "Two regions that share a side have the same size or number.",
  ja: "辺で接する領域のマス数か数字が同じです。",
};
export const bsSameShape: Failcode = {
  code: "bsSameShape",
  en: "Two regions of the same shape touch.",
  ja: "同じ形の領域が接しています。",
};
export const cbNoLine: Failcode = {
  code: "cbNoLine",
  en: "Two cells without a line touch across a wall.",
  ja: "線のないマスが境界線をはさんで接しています。",
};
export const cbShade: Failcode = {
  code: "cbShade",
  en: "Shaded cells touch across a wall.",
  ja: "黒マスが境界線をはさんで接しています。",
};
export const cbUnshade: Failcode = {
  code: "cbUnshade",
  en: "Unshaded cells touch across a wall.",
  ja: "白マスが境界線をはさんで接しています。",
};
export const ceAddLine: Failcode = {
  code: "ceAddLine",
  en: "A line leaves a given piece by a closed side.",
  ja: "最初からある線の形にない向きへ、線が出ています。",
};
export const ceDirection: Failcode = {
  code: "ceDirection",
  en: "An arrow does not point along the way to the star.",
  ja: "矢印が星へ向かう道を指していません。",
};
export const ceEmpty: Failcode = {
  code: "ceEmpty",
  en: "A cell is left unused.",
  ja: "使われていないマスが残っています。",
};
export const ceNoBar: Failcode = {
  code: "ceNoBar",
  en: "A cell has no bar.",
  ja: "棒のないマスが残っています。",
};
export const ceNoEnd: Failcode = {
  code: "ceNoEnd",
  en: "The end of a bar is not marked as closed.",
  ja: "棒の端が閉じられていません。",
};
export const ceNoLine: Failcode = {
  code: "ceNoLine",
  en: "A cell is left without a line.",
  ja: "線の届かないマスが残っています。",
};
export const ceNoNum: Failcode = {
  code: "ceNoNum",
  en: "A cell has no number.",
  ja: "空いたままのマスが残っています。",
};
export const ceNoSlash: Failcode = {
  code: "ceNoSlash",
  en: "A cell has no diagonal.",
  ja: "斜めの線のないマスが残っています。",
};
export const ceSuspend: Failcode = {
  code: "ceSuspend",
  en: "A circle still lacks its number.",
  ja: "丸印のマスにまだ数字が入っていません。",
};
export const ciNotOnCnr: Failcode = {
  code: "ciNotOnCnr",
  en: "A circle is not at the bend of its L.",
  ja: "丸がL字の曲がり角に来ていません。",
};
export const circleShade: Failcode = {
  code: "circleShade",
  en: "The answer shades a white circle.",
  ja: "解答が白丸を塗っています。",
};
export const circleUnshade: Failcode = {
  code: "circleUnshade",
  en: "The answer leaves a black circle unshaded.",
  ja: "解答が黒丸を塗り残しています。",
};
export const crConnSlNe: Failcode = {
  code: "crConnSlNe",
  en: "A number differs from the count of diagonals that end at it.",
  ja: "数字が、そこに集まる線の本数と合いません。",
};
export const crShadeGt: Failcode = {
  code: "crShadeGt",
  en: "More shaded cells meet at a corner than its number says.",
  ja: "点を囲む黒マスが数字より多いです。",
};
export const crShadeLt: Failcode = {
  code: "crShadeLt",
  en: "Fewer shaded cells meet at a corner than its number says.",
  ja: "点を囲む黒マスが数字より少ないです。",
};
export const cs2x2: Failcode = {
  code: "cs2x2",
  en: "Shaded cells fill a 2×2 square.",
  ja: "黒マスが2×2を埋めています。",
};
export const csAdjacent: Failcode = {
  code: "csAdjacent",
  en: "Two shaded cells share a side.",
  ja: "黒マスが辺で接しています。",
};
export const csDivide: Failcode = {
  code: "csDivide",
  en: "The shaded cells are in several pieces.",
  ja: "黒マスがいくつかに分かれています。",
};
export const csDivide8: Failcode = {
  code: "csDivide8",
  en: "The unshaded cells are in several pieces, even counting corners.",
  ja: "白マスが、斜めを含めてもひとつながりになっていません。",
};
export const csDotBlack: Failcode = {
  code: "csDotBlack",
  en: "Half or more of the cells at a black dot are unshaded.",
  ja: "黒丸がかかるマスの半分以上が白マスです。",
};
export const csDotGray: Failcode = {
  code: "csDotGray",
  en: "The shaded cells at a grey dot are not exactly half.",
  ja: "灰色の丸がかかるマスで、黒マスと白マスの数が違います。",
};
export const csDotWhite: Failcode = {
  code: "csDotWhite",
  en: "Half or more of the cells at a white dot are shaded.",
  ja: "白丸がかかるマスの半分以上が黒マスです。",
};
export const csGt1: Failcode = {
  code: "csGt1",
  en: "A dot touches more than one shaded cell.",
  ja: "丸が2つ以上の黒マスにかかっています。",
};
export const csGt2: Failcode = {
  code: "csGt2",
  en: "A block has more than two cells.",
  ja: "ブロックのマスが2つより多いです。",
};
export const csGt4: Failcode = {
  code: "csGt4",
  en: "A block has more than four cells.",
  ja: "ブロックのマスが4つより多いです。",
};
export const csLoop: Failcode = {
  code: "csLoop",
  en: "Blocks close a loop around unshaded cells.",
  ja: "ブロックが輪になって白マスを囲んでいます。",
};
export const csLt1: Failcode = {
  code: "csLt1",
  en: "A dot touches no shaded cell.",
  ja: "どの黒マスにもかからない丸があります。",
};
export const csLt2: Failcode = {
  code: "csLt2",
  en: "A shaded cell stands alone.",
  ja: "黒マスが1つだけで孤立しています。",
};
export const csLt4: Failcode = {
  code: "csLt4",
  en: "A block has fewer than four cells.",
  ja: "ブロックのマスが4つより少ないです。",
};
export const csMismatch: Failcode = {
  code: "csMismatch",
  en: "A given part does not fit its ship.",
  ja: "最初からある部品が船の形と合いません。",
};
export const csNotRect: Failcode = {
  code: "csNotRect",
  en: "A block of shaded cells is no rectangle.",
  ja: "黒マスのかたまりが長方形になっていません。",
};
export const csNotSquare: Failcode = {
  code: "csNotSquare",
  en: "A block of shaded cells is no square.",
  ja: "黒マスのかたまりが正方形になっていません。",
};
export const csOnArrow: Failcode = {
  code: "csOnArrow",
  en: "An arrow, a question mark or the star is shaded.",
  ja: "矢印、「?」、星のいずれかが塗られています。",
};
export const csPieceExtra: Failcode = {
  code: "csPieceExtra",
  en: "A ship goes on from a given part in the wrong direction.",
  ja: "船が、最初からある部品と合わない向きに伸びています。",
};
export const csWidthGt1: Failcode = {
  code: "csWidthGt1",
  en: "A block of shaded cells is no straight bar of width 1.",
  ja: "黒マスのかたまりが幅1のまっすぐな棒になっていません。",
};
export const csdDivide: Failcode = {
  code: "csdDivide",
  en: "The blocks do not all hang together at their corners.",
  ja: "ブロックが角でひとつながりになっていません。",
};
export const cu2x2: Failcode = {
  code: "cu2x2",
  en: "Unshaded cells fill a 2×2 square.",
  ja: "白マスが2×2を埋めています。",
};
export const cuDivide: Failcode = {
  code: "cuDivide",
  en: "The unshaded cells are in several pieces.",
  ja: "白マスがいくつかに分かれています。",
};
export const cuDivideRB: Failcode = {
  code: "cuDivideRB",
  en: "Shaded cells cut off some unshaded cells.",
  ja: "黒マスが白マスを切り離しています。",
};
export const cuEndpoint: Failcode = {
  code: "cuEndpoint",
  en: "A line ends without a circle.",
  ja: "線の端に丸がありません。",
};
export const cuLoop: Failcode = { code: "cuLoop", en: "Unshaded cells form a loop.", ja: "白マスが輪を作っています。" };
export const cuNoLine: Failcode = {
  code: "cuNoLine",
  en: "A white cell is left without a line.",
  ja: "線の届かない白マスが残っています。",
};
export const cuNotRect: Failcode = {
  code: "cuNotRect",
  en: "An area of unshaded cells is no rectangle.",
  ja: "白マスのかたまりが長方形になっていません。",
};
export const cuRect: Failcode = {
  code: "cuRect",
  en: "An area of unshaded cells is a rectangle.",
  ja: "白マスのかたまりが長方形になっています。",
};
export const cxAdjacent: Failcode = {
  code: "cxAdjacent",
  en: "Two crossings share a side.",
  ja: "交差のあるマスが隣り合っています。",
};
export const cxNoLine: Failcode = {
  code: "cxNoLine",
  en: "A dot is left without a line.",
  ja: "線の届かない点が残っています。",
};
export const cxOverlap: Failcode = {
  code: "cxOverlap",
  en: "A mark does not fit the cells around its corner.",
  ja: "交点の記号が周りのマスと合いません。",
};
export const exNoMatch: Failcode = {
  code: "exNoMatch",
  en: "The runs of a row or a column differ from its numbers.",
  ja: "行か列の黒マスの並びが数字と合いません。",
};
export const exShadeNe: Failcode = {
  code: "exShadeNe",
  en: "A number outside differs from the count of shaded cells in its row or column.",
  ja: "外の数字が、その行や列の黒マスの数と合いません。",
};
export const haisuError: Failcode = {
  code: "haisuError",
  en: "A visit to a room does not fit its clues.",
  ja: "部屋に入った回数がヒントと合いません。",
};
export const haisuSG: Failcode = {
  code: "haisuSG",
  en: "The line runs on through S or G.",
  ja: "線がSかGを通り抜けています。",
};
export const laCurve: Failcode = { code: "laCurve", en: "A move is not straight.", ja: "動かした線が曲がっています。" };
export const laIsolate: Failcode = {
  code: "laIsolate",
  en: "A line starts from no clue.",
  ja: "ヒントから出ていない線があります。",
};
export const laLenNe: Failcode = {
  code: "laLenNe",
  en: "A move has the wrong length.",
  ja: "動かした長さが合いません。",
};
export const laLoop: Failcode = {
  code: "laLoop",
  en: "A line closes into a ring.",
  ja: "線が輪になっています。",
};
export const laOnBorder: Failcode = {
  code: "laOnBorder",
  en: "A line crosses a wall or enters a black cell.",
  ja: "線が境界線を越えているか、黒マスに入っています。",
};
export const laOnNum: Failcode = {
  code: "laOnNum",
  en: "A line passes through a clue.",
  ja: "線がヒントを通り抜けています。",
};
export const lcCurveGt1: Failcode = {
  code: "lcCurveGt1",
  en: "A line turns more than once between two circles.",
  ja: "丸から丸までの間で、線が2回以上曲がっています。",
};
export const lcCurveNe: Failcode = {
  code: "lcCurveNe",
  en: "A number differs from the count of its line's turns.",
  ja: "数字が線の曲がる回数と合いません。",
};
export const lcDeadEnd: Failcode = {
  code: "lcDeadEnd",
  en: "A line stops short of its goal.",
  ja: "行き先に届かない線があります。",
};
export const lcDivided: Failcode = {
  code: "lcDivided",
  en: "The lines are in several pieces.",
  ja: "線がいくつかに分かれています。",
};
export const lcInvalid: Failcode = {
  code: "lcInvalid",
  en: "A line joins two circles that do not belong together.",
  ja: "組にならない丸どうしが結ばれています。",
};
export const lcIsolate: Failcode = {
  code: "lcIsolate",
  en: "A line reaches no clue.",
  ja: "どのヒントにも届かない線があります。",
};
export const lcNotUTurns: Failcode = {
  code: "lcNotUTurns",
  en: "A line does not turn as a U does.",
  ja: "線がコの字に曲がっていません。",
};
export const lcOnNum: Failcode = {
  code: "lcOnNum",
  en: "A line runs on through a clue.",
  ja: "線がヒントを通り抜けています。",
};
export const lcTripleNum: Failcode = {
  code: "lcTripleNum",
  en: "One line joins more than two clues.",
  ja: "1本の線が3つ以上のヒントをつないでいます。",
};
export const lnAdjacent: Failcode = {
  code: "lnAdjacent",
  en: "Two lines lie side by side where they may not.",
  ja: "隣り合ってはいけない線が隣り合っています。",
};
export const lnBranch: Failcode = {
  code: "lnBranch",
  en: "Three lines meet at one point.",
  ja: "線が3本集まっています。",
};
export const lnCross: Failcode = {
  code: "lnCross",
  en: "Four lines meet at one point.",
  ja: "線が4本集まっています。",
};
export const lnCrossExIce: Failcode = {
  code: "lnCrossExIce",
  en: "Lines cross off the ice.",
  ja: "氷でないマスで線が交差しています。",
};
export const lnCrossExMk: Failcode = {
  code: "lnCrossExMk",
  en: "The loop crosses itself where no cross is given.",
  ja: "十字のないマスで線が交差しています。",
};
export const lnCurveEq: Failcode = {
  code: "lnCurveEq",
  en: "The line turns in two successive grey cells, or in neither.",
  ja: "続けて通る2つの灰色のマスで、どちらも曲がるか、どちらも直進しています。",
};
export const lnCurveOnIce: Failcode = {
  code: "lnCurveOnIce",
  en: "A line turns on ice.",
  ja: "氷の上で線が曲がっています。",
};
export const lnDeadEnd: Failcode = {
  code: "lnDeadEnd",
  en: "A line ends in the open.",
  ja: "線が途中で終わっています。",
};
export const lnHasLoop: Failcode = {
  code: "lnHasLoop",
  en: "The lines close a ring.",
  ja: "線が輪になっています。",
};
export const lnIsolate: Failcode = {
  code: "lnIsolate",
  en: "A line and the clues do not meet as they must.",
  ja: "線とヒントが決まりどおりにつながっていません。",
};
export const lnLenGt: Failcode = {
  code: "lnLenGt",
  en: "A line has more steps than its number.",
  ja: "線が数字より長くなっています。",
};
export const lnLenLt: Failcode = {
  code: "lnLenLt",
  en: "A line has fewer steps than its number.",
  ja: "線が数字より短くなっています。",
};
export const lnNoBranch: Failcode = {
  code: "lnNoBranch",
  en: "Too few lines leave a coloured cell.",
  ja: "色マスから出る線が足りません。",
};
export const lnNotCrossMk: Failcode = {
  code: "lnNotCrossMk",
  en: "A given crossing lacks some of its four lines.",
  ja: "最初からある十字に、線が4本そろっていません。",
};
export const lnNotRect: Failcode = {
  code: "lnNotRect",
  en: "A line does not form a rectangle.",
  ja: "線が長方形になっていません。",
};
export const lnOnShade: Failcode = {
  code: "lnOnShade",
  en: "The line enters a shaded cell.",
  ja: "線が黒マスに入っています。",
};
export const lnOverlap: Failcode = {
  code: "lnOverlap",
  en: "Two lines share a stretch.",
  ja: "線どうしが重なっています。",
};
export const lnPassOver: Failcode = {
  code: "lnPassOver",
  en: "A line passes through a point.",
  ja: "線が点の上を通り抜けています。",
};
export const lnPlLine: Failcode = {
  code: "lnPlLine",
  en: "The lines are in several pieces, not one line.",
  ja: "線が1本にまとまっていません。",
};
export const lnPlLoop: Failcode = {
  code: "lnPlLoop",
  en: "The lines are in several pieces, not one loop.",
  ja: "線が1つの輪にまとまっていません。",
};
export const lpNoNum: Failcode = {
  code: "lpNoNum",
  en: "A loop passes no circle.",
  ja: "丸を通らない輪があります。",
};
export const lpNumGt2: Failcode = {
  code: "lpNumGt2",
  en: "A loop has more than one clue.",
  ja: "1つの輪にヒントが2つ以上あります。",
};
export const lrAcrossArrow: Failcode = {
  code: "lrAcrossArrow",
  en: "A line leaves an arrow sideways.",
  ja: "線が矢印の横から出ています。",
};
export const lrAgainstArrow: Failcode = {
  code: "lrAgainstArrow",
  en: "Arrows on one line point opposite ways along it.",
  ja: "同じ線の上に、向きの合わない矢印があります。",
};
export const lrDeadEnd: Failcode = {
  code: "lrDeadEnd",
  en: "The line from the way in stops short.",
  ja: "入口からの線が途中で止まっています。",
};
export const lrOffField: Failcode = {
  code: "lrOffField",
  en: "The line leaves the board elsewhere than at the way out.",
  ja: "線が出口でないところから盤面の外へ出ています。",
};
export const lrOrder: Failcode = {
  code: "lrOrder",
  en: "The line passes a number out of its turn.",
  ja: "線が数字の順番どおりに通っていません。",
};
export const mashuBStrig: Failcode = {
  code: "mashuBStrig",
  en: "The line goes straight through a black pearl.",
  ja: "線が黒丸をまっすぐ通っています。",
};
export const mashuOnLine: Failcode = {
  code: "mashuOnLine",
  en: "The loop misses a pearl.",
  ja: "輪が通らない丸があります。",
};
export const mashuWCurve: Failcode = {
  code: "mashuWCurve",
  en: "The line turns on a white pearl.",
  ja: "線が白丸で曲がっています。",
};
export const nmAdjacent: Failcode = {
  code: "nmAdjacent",
  en: "Two cells that share a side hold the same number.",
  ja: "辺を接する2マスに同じ数字が入っています。",
};
export const nmAround: Failcode = {
  code: "nmAround",
  en: "Two cells that share a side or a corner hold the same number.",
  ja: "辺や角を接する2マスに同じ数字が入っています。",
};
export const nmBorderNe: Failcode = {
  code: "nmBorderNe",
  en: "A number differs from the count of walls along its cell.",
  ja: "数字が、そのマスの辺にある境界線の本数と合いません。",
};
export const nmCircleNe: Failcode = {
  code: "nmCircleNe",
  en: "A clue differs from the count of marks around it.",
  ja: "ヒントが周りの記号の数と合いません。",
};
export const nmConnBarWrong: Failcode = {
  code: "nmConnBarWrong",
  en: "A number differs from the count of lines that join its cell.",
  ja: "数字が、そのマスにつながる線の数と合いません。",
};
export const nmConnDiff: Failcode = {
  code: "nmConnDiff",
  en: "A line joins unlike clues.",
  ja: "線が違うヒントどうしをつないでいます。",
};
export const nmConnected: Failcode = {
  code: "nmConnected",
  en: "A line joins two clues that must stay apart.",
  ja: "つないではいけないヒントを線がつないでいます。",
};
export const nmCountGt: Failcode = {
  code: "nmCountGt",
  en: "A number is used too often.",
  ja: "数字が使われている回数が多すぎます。",
};
export const nmCountLt: Failcode = {
  code: "nmCountLt",
  en: "A number is used too seldom.",
  ja: "数字が使われている回数が少なすぎます。",
};
export const nmDistNe: Failcode = {
  code: "nmDistNe",
  en: "A number differs from the length of its way.",
  ja: "数字が道のりの長さと合いません。",
};
export const nmDivide: Failcode = {
  code: "nmDivide",
  en: "The filled cells are not all connected.",
  ja: "記入したマスがひとつながりになっていません。",
};
export const nmDupRow: Failcode = {
  code: "nmDupRow",
  en: "A number repeats in a row or a column.",
  ja: "行か列で同じ数字が重なっています。",
};
export const nmGt2: Failcode = {
  code: "nmGt2",
  en: "A number reaches more than one that is equal to it.",
  ja: "同じ数字に2つ以上たどり着ける数字があります。",
};
export const nmLineGt: Failcode = {
  code: "nmLineGt",
  en: "A number has more lines than it says.",
  ja: "数字より多くの線が出ています。",
};
export const nmLineLt: Failcode = {
  code: "nmLineLt",
  en: "A number has fewer lines than it says.",
  ja: "数字より少ない線しか出ていません。",
};
export const nmLineLt2: Failcode = {
  code: "nmLineLt2",
  en: "A point has fewer than two lines.",
  ja: "線が2本に満たない点があります。",
};
export const nmLineNe: Failcode = {
  code: "nmLineNe",
  en: "A number differs from the count of its lines.",
  ja: "数字が線の本数と合いません。",
};
export const nmLt2: Failcode = {
  code: "nmLt2",
  en: "A number reaches none that is equal to it.",
  ja: "同じ数字にたどり着けない数字があります。",
};
export const nmMissRow: Failcode = {
  code: "nmMissRow",
  en: "A row or a column lacks a number or a symbol.",
  ja: "行か列に足りない数字や記号があります。",
};
export const nmNoLine: Failcode = {
  code: "nmNoLine",
  en: "A clue lacks its line.",
  ja: "ヒントに必要な線がありません。",
};
export const nmNoMove: Failcode = {
  code: "nmNoMove",
  en: "A number that must move has stayed.",
  ja: "動かすはずの数字が動いていません。",
};
export const nmNotConseq: Failcode = {
  code: "nmNotConseq",
  en: "The points of a letter are not visited in a row.",
  ja: "同じ文字の点を続けて通っていません。",
};
export const nmNumberNe: Failcode = {
  code: "nmNumberNe",
  en: "A number differs from the count of numbers beside it.",
  ja: "数字が、隣にある数字の個数と合いません。",
};
export const nmOutOfBk: Failcode = {
  code: "nmOutOfBk",
  en: "A piece ends up outside every area.",
  ja: "どの領域にも入っていないものがあります。",
};
export const nmRange: Failcode = {
  code: "nmRange",
  en: "A number is out of range.",
  ja: "使えない大きさの数字があります。",
};
export const nmSame2x2: Failcode = {
  code: "nmSame2x2",
  en: "One number or symbol fills a 2×2 square.",
  ja: "同じ数字や記号が2×2のかたまりになっています。",
};
export const nmShadeEq: Failcode = {
  code: "nmShadeEq",
  en: "A shaded number tells the truth.",
  ja: "黒マスの数字が正しい数になっています。",
};
export const nmShadeGt: Failcode = {
  code: "nmShadeGt",
  en: "A number has too many shaded cells beside it.",
  ja: "数字の隣の黒マスが多すぎます。",
};
export const nmShadeLt: Failcode = {
  code: "nmShadeLt",
  en: "A number has too few shaded cells beside it.",
  ja: "数字の隣の黒マスが足りません。",
};
export const nmShadeNe: Failcode = {
  code: "nmShadeNe",
  en: "A number differs from the count of shaded cells around it.",
  ja: "数字が周りの黒マスの数と合いません。",
};
export const nmShapeNe: Failcode = {
  code: "nmShapeNe",
  en: "A letter does not name the shape that it is in.",
  ja: "文字が、それを含む形と合いません。",
};
export const nmSightNe: Failcode = {
  code: "nmSightNe",
  en: "A clue outside differs from what is seen from it.",
  ja: "外のヒントが、そこから見えるものと合いません。",
};
export const nmSubNe1: Failcode = {
  code: "nmSubNe1",
  en: "Two joined numbers do not differ by 1.",
  ja: "つながった2つの数字の差が1になっていません。",
};
export const nmSumNe: Failcode = {
  code: "nmSumNe",
  en: "A circled number is not the sum of what lies on its two sides.",
  ja: "丸の数字が両側の合計と合いません。",
};
export const nmSumSizeNe: Failcode = {
  code: "nmSumSizeNe",
  en: "A number differs from the total size of the shaded blocks beside it.",
  ja: "数字が、隣り合う黒マスのかたまりの合計マス数と合いません。",
};
export const nmSumViewNe: Failcode = {
  code: "nmSumViewNe",
  en: "A number differs from the count of cells in its sight.",
  ja: "数字が見通せるマスの数と合いません。",
};
export const nmTripRow: Failcode = {
  code: "nmTripRow",
  en: "A row or a column holds three where it may hold two.",
  ja: "行か列に、2つまでのものが3つあります。",
};
export const nmUnpass: Failcode = {
  code: "nmUnpass",
  en: "The line misses a number.",
  ja: "線の通らない数字があります。",
};
export const nqAroundSumNe: Failcode = {
  code: "nqAroundSumNe",
  en: "A clue differs from the sum of the numbers around it.",
  ja: "ヒントが周りの数字の合計と合いません。",
};
export const numNoLine: Failcode = {
  code: "numNoLine",
  en: "The loop misses a circle.",
  ja: "輪が通らない丸があります。",
};
export const objShaded: Failcode = {
  code: "objShaded",
  en: "A cell with a symbol is shaded.",
  ja: "記号のマスが塗られています。",
};
export const rmBranch: Failcode = {
  code: "rmBranch",
  en: "A block is linked to more than two others.",
  ja: "3つ以上のブロックとつながっているブロックがあります。",
};
export const rmDeadend: Failcode = {
  code: "rmDeadend",
  en: "A block is linked to only one other.",
  ja: "1つのブロックとしかつながっていないブロックがあります。",
};
export const rmIsolated: Failcode = {
  code: "rmIsolated",
  en: "A block is linked to no other.",
  ja: "どのブロックともつながっていないブロックがあります。",
};
export const segLong: Failcode = {
  code: "segLong",
  en: "A straight part of the line is longer than its clue asks.",
  ja: "線のまっすぐな部分がヒントより長くなっています。",
};
export const segShort: Failcode = {
  code: "segShort",
  en: "A straight part of the line is shorter than its clue asks.",
  ja: "線のまっすぐな部分がヒントより短くなっています。",
};
export const shBranch: Failcode = { code: "shBranch", en: "The snake branches.", ja: "ヘビが枝分かれしています。" };
export const shDeadEnd: Failcode = {
  code: "shDeadEnd",
  en: "The ring has a loose end.",
  ja: "黒マスの輪が途中で切れています。",
};
export const shDiag: Failcode = {
  code: "shDiag",
  en: "Shaded cells meet only at a corner.",
  ja: "黒マスどうしが角だけで接しています。",
};
export const shEndpoint: Failcode = {
  code: "shEndpoint",
  en: "A black circle is no end of the snake.",
  ja: "黒丸がヘビの端になっていません。",
};
export const shInside: Failcode = {
  code: "shInside",
  en: "A shaded cell lies inside the loop.",
  ja: "黒マスが輪の内側に入っています。",
};
export const shLoop: Failcode = { code: "shLoop", en: "The snake closes into a ring.", ja: "ヘビが輪になっています。" };
export const shNoDiag: Failcode = {
  code: "shNoDiag",
  en: "The four cells at a symbol do not alternate.",
  ja: "記号の周りの4マスが市松模様になっていません。",
};
export const stNoLine: Failcode = {
  code: "stNoLine",
  en: "No line comes through the way in.",
  ja: "入口から線が入っていません。",
};
export const starAround: Failcode = {
  code: "starAround",
  en: "Two stars touch.",
  ja: "星どうしが接しています。",
};
export const stopHalfway: Failcode = {
  code: "stopHalfway",
  en: "The arrows do not lead from a cell to a goal.",
  ja: "矢印をたどってもゴールに着かないマスがあります。",
};
export const tapaloopError: Failcode = {
  code: "tapaloopError",
  en: "A clue differs from the lengths that the loop gives it.",
  ja: "ヒントが線の長さと合いません。",
};
export const unusedCell: Failcode = {
  code: "unusedCell",
  en: "A cell has neither a pencil nor a line.",
  ja: "鉛筆も線もないマスがあります。",
};
export const xArrowOffBoard: Failcode = {
  code: "xArrowOffBoard",
  en: "An arrow points off the board.",
  ja: "矢印が盤面の外を指しています。",
};
export const xCircleOnBlock: Failcode = {
  code: "xCircleOnBlock",
  en: "A balloon or an iron ball lies in a black cell.",
  ja: "黒マスに風船か鉄球が置かれています。",
};
export const xClueChanged: Failcode = {
  code: "xClueChanged",
  en: "The answer disagrees with the clue in a cell.",
  ja: "解答がマスのヒントと合いません。",
};
export const xClueShaded: Failcode = {
  code: "xClueShaded",
  en: "A clue cell is shaded.",
  ja: "ヒントのマスが黒マスになっています。",
};
export const xCross: Failcode = {
  code: "xCross",
  en: "Two lines cross.",
  ja: "線どうしが交差しています。",
};
export const xHiddenNumber: Failcode = {
  code: "xHiddenNumber",
  en: "Once the question marks are filled in, a number breaks a rule.",
  ja: "「?」を埋めると、ルールに合わない数字ができます。",
};
export const xHiddenRepeat: Failcode = {
  code: "xHiddenRepeat",
  en: "A number repeats once the question marks are filled in.",
  ja: "「?」を埋めると同じ数字が重なります。",
};
export const xHiddenSight: Failcode = {
  code: "xHiddenSight",
  en: "With what is unknown filled in, a clue outside differs from what is seen from it.",
  ja: "未定のマスを埋めると、外のヒントがそこから見えるものと合いません。",
};
export const xHiddenSum: Failcode = {
  code: "xHiddenSum",
  en: "A sum on or beside a question mark is wrong.",
  ja: "「?」のマスかその隣で、合計が合いません。",
};
export const xLineAstray: Failcode = {
  code: "xLineAstray",
  en: "A line bends, branches or ends away from a circle.",
  ja: "線が丸のない所で曲がるか、分かれるか、終わっています。",
};
export const xLineOnClue: Failcode = {
  code: "xLineOnClue",
  en: "The line enters a clue cell.",
  ja: "線がヒントのマスに入っています。",
};
export const xLineOutside: Failcode = {
  code: "xLineOutside",
  en: "The line leaves the board.",
  ja: "線が盤面の外に出ています。",
};
export const xLineThroughWall: Failcode = {
  code: "xLineThroughWall",
  en: "A line crosses a wall.",
  ja: "線が壁を越えています。",
};
export const xNoArrow: Failcode = {
  code: "xNoArrow",
  en: "A clue without arrows has a piece in its row or column.",
  ja: "矢印のないヒントと同じ行や列にピースがあります。",
};
export const xNoCircle: Failcode = {
  code: "xNoCircle",
  en: "The board has no circle.",
  ja: "盤面に丸がありません。",
};
export const xNoLoop: Failcode = { code: "xNoLoop", en: "No loop is drawn.", ja: "輪がありません。" };
export const xNumberOnBlock: Failcode = {
  code: "xNumberOnBlock",
  en: "A number stands in a black cell.",
  ja: "黒マスに数字が入っています。",
};
export const xNumberRange: Failcode = {
  code: "xNumberRange",
  en: "The genre does not allow this number.",
  ja: "数字が使える範囲の外です。",
};
export const xOneStartAndGoal: Failcode = {
  code: "xOneStartAndGoal",
  en: "The board needs one S, and one G in another cell.",
  ja: "SとGは、別々のマスに1つずつ必要です。",
};
export const xOneWayThrough: Failcode = {
  code: "xOneWayThrough",
  en: "The board does not have exactly one way in and one way out.",
  ja: "入口と出口が1つずつになっていません。",
};
export const xRegionParted: Failcode = {
  code: "xRegionParted",
  en: "Clues part two cells that the answer puts in one region.",
  ja: "解答では同じ領域のマスが、ヒントで分けられています。",
};
export const xRoomNumbers: Failcode = {
  code: "xRoomNumbers",
  en: "A room holds more than one number.",
  ja: "部屋に数字が2つ以上あります。",
};
export const xSumWithoutBlock: Failcode = {
  code: "xSumWithoutBlock",
  en: "A clue for a run stands in a cell that is no block.",
  ja: "斜線のないマスにヒントの数字があります。",
};
export const xWallInside: Failcode = {
  code: "xWallInside",
  en: "A wall has the same region on both sides.",
  ja: "両側が同じ領域の境界線があります。",
};

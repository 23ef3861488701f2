/** A puzzle of each genre. They are generated, and may have more than one solution. */
export const PUZZLES = {
  kuroclone: "https://puzz.link/p?kuroclone/6/5/44420007g6g32c11i22h",
  anymino: "https://puzz.link/p?anymino/10/10/0lu8kh92j56i978a14lga00sv100420mv910",
  cbblock: "https://puzz.link/p?cbblock/10/10/mnprjmmtdefprbdlue000000000000000000",
  chainedb: "https://puzz.link/p?chainedb/10/10/q1i4r2i3zm4k1k1t4r",
  country: "https://puzz.link/p?country/10/10/250j35svjvdujvmut8vs7vf6os0t134c230m445375h55h6g6g5g7g",
  dbchoco: "https://puzz.link/p?dbchoco/10/10/1ou724trv10u1tu2c3jsh11m2j3g11i1i1q1m1g1j3g2g1o1k3j11q2l1",
  dominion: "https://puzz.link/p?dominion/10/10/1j1g1j1zzm222i22zo3h",
  fillomino:
    "https://puzz.link/p?fillomino/10/10/w-20-20j-20k-10j-20g-10p6j-20h-20g6g-10h2gcch-10-108kc-10-10j8gcg2j2gck",
  firefly: "https://puzz.link/p?firefly/10/10/4.f2.d31g10o11d4.g24m23c20c21r10a12d35b",
  heteromino: "https://puzz.link/p?heteromino/10/10/f7i7c7i7l7i7f7i7r7i7",
  heyawake: "https://puzz.link/p?heyawake/10/10/4g90i14284g90i14280000vv000000vv000012h2h22",
  hitori:
    "https://puzz.link/p?hitori/10/10/55612423a7845a1372967849a76a85623a915a7439a5682a41289457163a4a16793852a662959418a78346a52951298a4964",
  kaero: "https://puzz.link/p?kaero/10/10/284g914284g8gh12240000vv0000vv000000cBbCmAcBcCcEbFpDEcFdHcIxGdHIb",
  kurodoko: "https://puzz.link/p?kurodoko/10/10/rf7x-10gdycj6hehehak-10-13k6g7mcn",
  lightup: "https://puzz.link/p?akari/10/10/g7.ib.ao.l.h1.mcx..pah6.u.g",
  lits: "https://puzz.link/p?lits/10/10/0lu8kh92j56i978a14lga00sv100420mv910",
  mashu: "https://puzz.link/p?mashu/10/10/i0900g091i30100l005a0e905g1c090c00",
  mrtile: "https://puzz.link/p?mrtile/10/10/q3j1l3i1zs2j3k2j3zh",
  nikoji: "https://puzz.link/p?nikoji/10/10/g2h1h1h1i2h1i2h1h1t6j6h1i2h1h1i2h1i2h1h1i2h1h1j3j3h",
  norinori: "https://puzz.link/p?norinori/10/10/gkq9dj4qq25ad4lqq5cg342qcjjcj1cud62o",
  nurikabe: "https://puzz.link/p?nurikabe/10/10/r3h1g1g1q1g1i3g1q1g1i5s1g1i3g1q1g1g1i3",
  nurimaze: "https://puzz.link/p?nurimaze/10/10/anblevrvfvrvfvftqlvvvvvvvvvvvvvvvvvv1a463h3644zw2f",
  nurimisaki: "https://puzz.link/p?nurimisaki/10/10/n9zy.y3q.g.g.i.q",
  pentominous: "https://puzz.link/p?pentominous/10/10/i2i7q1l5h16m3z21u6g0uaj0",
  sashigane: "https://puzz.link/p?sashigane/10/10/4lh3kh3tjk3l.l.njljljl4lh3kh.tjk.kh.m3pjmjk4m3kh.mjpjk",
  shakashaka: "https://puzz.link/p?shakashaka/10/10/j.c2ahbh.1c.jbh..h2.1....0.2..j1.h2ah.jbhchbh..h....11..110./",
  shikaku: "https://puzz.link/p?shikaku/10/10/p2g8i44g2ak4p4g22h4h2g11h31g5i1lai4m42h3h4g1114i112g11",
  shimaguni: "https://puzz.link/p?shimaguni/10/10/284g90i14284g90i140000vv0000vv0000004g2g2g9g1",
  slither: "https://puzz.link/p?slither/10/10/7727bcg12221a0ag23171612320b27c177222cg2222222317277168c7b1ag0100a",
  statuepark: "https://puzz.link/p?statuepark/10/10/0990000000390906039i00000b090j0000/5/32t/32u/32t/32u/32t",
  sudoku: "https://puzz.link/p?sudoku/9/9/g3j7h72m6z21j4k9j7g8p2j1h3g4g",
  tapa: "https://puzz.link/p?tapa/10/10/o1halkaelaepaejalgalua7zv23h",
  tetrochain: "https://puzz.link/p?tetrochain/10/10/k23t411123h45j22c31o2132q20e20",
  yajilin: "https://puzz.link/p?yajilin/10/10/i31h1140c20a40f40203010zza20h3010",
};

/** A Kuroclone answer for each failcode. */
export const MISTAKES = {
  cbShade:
    "pzprv3/kuroclone/5/6/3/0 0 0 1 1 1/0 0 0 1 1 1/0 0 0 1 1 1/2 2 2 2 1 1/2 2 2 2 2 2/. . . . . ./. 3,2 . . . 1,1/. . . . . ./. . . 2,2 . ./. . . . . ./# . . . . #/# . . . . ./. # # . # ./# # . . . ./. . # # . ./",
  anNoShade:
    "pzprv3/kuroclone/5/6/3/0 0 0 1 1 1/0 0 0 1 1 1/0 0 0 1 1 1/2 2 2 2 1 1/2 2 2 2 2 2/. . . . . ./. 3,2 . . . 1,1/. . . . . ./. . . 2,2 . ./. . . . . ./# . . # . ./# . . . . ./. # # . # ./# . . . . ./# . # # . ./",
  anUnitNe:
    "pzprv3/kuroclone/5/6/3/0 0 0 1 1 1/0 0 0 1 1 1/0 0 0 1 1 1/2 2 2 2 1 1/2 2 2 2 2 2/. . . . . ./. 3,2 . . . 1,1/. . . . . ./. . . 2,2 . ./. . . . . ./# . . . . #/# . . . . ./. # # . # ./# . . . . ./# . . # . ./",
  bkUnitNe2:
    "pzprv3/kuroclone/5/6/3/0 0 0 1 1 1/0 0 0 1 1 1/0 0 0 1 1 1/2 2 2 2 1 1/2 2 2 2 2 2/. . . . . ./. 3,2 . . . 1,1/. . . . . ./. . . 2,2 . ./. . . . . ./# . . # . #/# . . . . ./. # # . # ./# . . . . ./# . # # . ./",
  bkDifferentShape:
    "pzprv3/kuroclone/5/6/3/0 0 0 1 1 1/0 0 0 1 1 1/0 0 0 1 1 1/2 2 2 2 1 1/2 2 2 2 2 2/. . . . . ./. 3,2 . . . 1,1/. . . . . ./. . . 2,2 . ./. . . . . ./# . . . . #/# . . . . ./. # # . # ./# . . . # ./# . # # . ./",
  anNoArrow:
    "pzprv3/kuroclone/5/6/3/0 0 0 1 1 1/0 0 0 1 1 1/0 0 0 1 1 1/2 2 2 2 1 1/2 2 2 2 2 2/. . . . . ./. 0,2 . . . 1,1/. . . . . ./. . . 2,2 . ./. . . . . ./# . . . . #/# . . . . ./. # # . # ./# . . . . ./# . # # . ./",
  xClueShaded:
    "pzprv3/kuroclone/5/6/3/0 0 0 1 1 1/0 0 0 1 1 1/0 0 0 1 1 1/2 2 2 2 1 1/2 2 2 2 2 2/. . . . . ./. 3,2 . . . 1,2/. . . . . ./. . . 2,2 . ./. . . . . ./# . . . . #/# . . . . #/. # # . # ./# . . . # ./# . # # . ./",
};

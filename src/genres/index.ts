import { anymino } from "./anymino.js";
import { cbblock } from "./cbblock.js";
import { chainedb } from "./chainedb.js";
import { country } from "./country.js";
import { dbchoco } from "./dbchoco.js";
import { dominion } from "./dominion.js";
import { fillomino } from "./fillomino.js";
import { firefly } from "./firefly.js";
import { heteromino } from "./heteromino.js";
import { heyawake } from "./heyawake.js";
import { hitori } from "./hitori.js";
import { kaero } from "./kaero.js";
import { kuroclone } from "./kuroclone.js";
import { kurodoko } from "./kurodoko.js";
import { lightup } from "./lightup.js";
import { lits } from "./lits.js";
import { mashu } from "./mashu.js";
import { mrtile } from "./mrtile.js";
import { nikoji } from "./nikoji.js";
import { norinori } from "./norinori.js";
import { nurikabe } from "./nurikabe.js";
import { nurimaze } from "./nurimaze.js";
import { nurimisaki } from "./nurimisaki.js";
import { pentominous } from "./pentominous.js";
import { sashigane } from "./sashigane.js";
import { shakashaka } from "./shakashaka.js";
import { shikaku } from "./shikaku.js";
import { shimaguni } from "./shimaguni.js";
import { slither } from "./slither.js";
import { statuepark } from "./statuepark.js";
import { sudoku } from "./sudoku.js";
import { tapa } from "./tapa.js";
import { tetrochain } from "./tetrochain.js";
import { yajilin } from "./yajilin.js";

export const builtInGenres = [
  anymino,
  cbblock,
  chainedb,
  country,
  dbchoco,
  dominion,
  fillomino,
  firefly,
  heteromino,
  heyawake,
  hitori,
  kaero,
  kuroclone,
  kurodoko,
  lightup,
  lits,
  mashu,
  mrtile,
  nikoji,
  norinori,
  nurikabe,
  nurimaze,
  nurimisaki,
  pentominous,
  sashigane,
  shakashaka,
  shikaku,
  shimaguni,
  slither,
  statuepark,
  sudoku,
  tapa,
  tetrochain,
  yajilin,
];

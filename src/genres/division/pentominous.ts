import * as p from "../../vocabulary.js";
import { letteredPieces } from "./lettered-pieces.js";
import { text } from "./pentominous.text.js";

const SHAPES = `3:011110010 5:11111 4:11111000 4:11000111 3:111110 3:111010010
  3:101111 3:100100111 3:100110011 3:010111010 4:11110100 3:110010011`.split(/\s+/);

export const pentominous = p.defineGenre({ id: "pentominous", text, ...letteredPieces(5, "FILNPTUVWXYZ", SHAPES) });

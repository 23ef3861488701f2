import * as p from "../../vocabulary.js";
import { letteredPieces } from "./lettered-pieces.js";
import { text } from "./tetrominous.text.js";

const SHAPES = ["4:1111", "3:111100", "2:1111", "3:011110", "3:111010"];

export const tetrominous = p.defineGenre({ id: "tetrominous", text, ...letteredPieces(4, "ILOST", SHAPES) });

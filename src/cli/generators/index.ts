import { solvedKuroclone } from "./kuroclone.js";

export { createRandom } from "./random.js";

/** The boards that `pencilcheck bench` times. */
export const benchmark = { genreId: "kuroclone", solved: solvedKuroclone };

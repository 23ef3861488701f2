// A URL section that lists a few edges by the gaps between them.
import type { Plane } from "../board/board.js";
import type { UrlSection } from "./format.js";
import { INNER_EDGES } from "./url-packed.js";

const MOST_SKIPPED = 35;

/** The inner edges that have a value in a plane: before each, and after the last, how many have not. */
export function edgeGaps(plane: Plane, value: number): UrlSection {
  return {
    read(input) {
      const [count, edgeAt] = INNER_EDGES(input.scene);
      for (let place = 0; place < count;) {
        const gap = input.takeDigits(1, 36, "before its last edge");
        place += gap;
        if (gap < MOST_SKIPPED && place < count) input.scene.plane(plane).set(edgeAt(place++), value);
      }
    },
    write(scene) {
      const [count, edgeAt] = INNER_EDGES(scene);
      let [text, gap] = ["", 0];
      for (let place = 0; place < count; place++) {
        if (scene.plane(plane).at(edgeAt(place)) !== value && ++gap < MOST_SKIPPED) continue;
        text += gap.toString(36);
        gap = 0;
      }
      return gap > 0 ? text + gap.toString(36) : text;
    },
  };
}

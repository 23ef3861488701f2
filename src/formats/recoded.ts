import type { Plane } from "../board/board.js";
import { numberPlane } from "../board/planes.js";
import type { Code } from "./codes.js";

const carrier = /* @__PURE__ */ numberPlane("numbers", { name: "carrier" });

/**
 * The values of some planes as one number, which `spelt` has a code for. `read` gives them in order, or undefined for a
 * number that stands for none. What `write` gives is used only if it reads back.
 */
export function recoded(
  planes: readonly Plane[],
  spelt: (plane: Plane) => Code,
  read: (number: number) => readonly number[] | undefined,
  write: (values: readonly number[]) => number,
): Code {
  const code = spelt(carrier);
  return {
    planes,
    parse: (cursor, at) =>
      code.parse(cursor, at).flatMap(([end, { carrier: number }]) => {
        const values = read(number);
        return values ? [[end, Object.fromEntries(planes.map(({ name }, i) => [name, values[i]]))] as const] : [];
      }),
    spell: (fields) => code.spell({ carrier: write(planes.map(({ name }) => fields[name])) }),
  };
}

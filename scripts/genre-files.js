import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../src/genres", import.meta.url));

export const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Each built-in genre, in order of id. A genre is a file in a family's folder that has a `.text.ts` beside it. */
export function genreFiles() {
  return readdirSync(FOLDER, { recursive: true })
    .flatMap((path) => /^([\w-]+)[\\/]([\w-]+)\.text\.ts$/.exec(path)?.slice(1).join("/") ?? [])
    .map((path) => {
      const id = path.split("/")[1];
      return { id, path: `genres/${path}`, name: camelCase(id) };
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

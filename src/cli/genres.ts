import { genres, message } from "../index.js";
import { print } from "./output.js";

export function runGenres({ lang, json }: { lang: "en" | "ja"; json?: boolean }): void {
  for (const { id, urlId, aliases = [], names, description, flags = [], codes } of genres) {
    const otherIds = [...(urlId ? [urlId] : []), ...aliases];
    if (json) {
      const messages = Object.fromEntries(codes.map((code) => [code, message(code, { genre: id, lang })]));
      print(`${JSON.stringify({ id, aliases: otherIds, names, description, flags, codes: messages })}\n`);
    } else {
      print(`${id.padEnd(12)} ${names[lang]}${otherIds.length > 0 ? ` (also ${otherIds.join(", ")})` : ""}\n`);
    }
  }
}

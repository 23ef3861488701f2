// Percent-escapes, which mean something else in each part of a link.
import { replaceEach } from "./long-text.js";

const ESCAPES = /(?:%[\da-f]{2})+/gi;

/** What would end a link or act in a page or a terminal. */
const UNSAFE = /["'<>`\\\p{Cc}\p{Cf}]/gu;

function decoded(escaped: string): string {
  try {
    return decodeURIComponent(escaped);
  } catch {
    return escaped;
  }
}

/** Undoes every escape that is UTF-8. */
export function unescapeText(text: string): string {
  return replaceEach(text, ESCAPES, decoded);
}

/** Undoes the escapes of the punctuation that a link's data may hold. A server may have made a space of a "+". */
export function unescapeData(data: string): string {
  return replaceEach(data, /%(?:2[045abdef]|3[ad]|40)/gi, (escaped) => decoded(escaped).replace(" ", "+"));
}

export function escapeVariant(variant: string): string {
  return variant.replace(UNSAFE, (char) => encodeURIComponent(char).replace("'", "%27"));
}

/** Undoes what `escapeVariant` does and no more: pzprjs takes a variant mark as it stands. */
export function unescapeVariant(variant: string): string {
  return replaceEach(variant, /%[\da-f]{2}(?:%[89ab][\da-f]){0,3}/gi, (escaped) =>
    decoded(escaped).search(UNSAFE) === 0 ? decoded(escaped) : escaped,
  );
}

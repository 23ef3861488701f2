// Finds the one puzzle in a text, however it was quoted, wrapped or escaped on its way here.
import { placedError, type FormatErrorCode, type Place, type PuzzleFormatError } from "../board/errors.js";

export interface FileText {
  /** From the header on, a line for each line. */
  readonly file: string;
  /** The header's line in the original. */
  readonly firstLine: number;
  readonly variant?: string;
}

export interface LinkText {
  readonly genre: string;
  readonly variant?: string;
  /** What follows the genre and the variant: flags, size and data, with slashes between them, and any line breaks. */
  readonly rest: string;
  /** Whether words follow that a space or a quotation mark may have torn off it. */
  readonly isFollowed: boolean;
  /** The indices of `genre` and `rest` in the link. */
  readonly genreIndex: number;
  readonly restIndex: number;
}

const HEADER_LINE = /(?<=^|[\n"'`])[^\S\n]*pzprv3(?:\.\d+)?[^\S\n]*\n(?![^\S\n]*pzprv3)/;
const SLASHED_HEADER = /(?<![\w.:])(?:v:[^/]{0,200}\/)?pzprv3(?:\.\d+)?\s*\//;
/**
 * A genre's name, at the start of a link's query or of a word, and what follows up to the next
 * delimiter. A wrapped link runs on over a line break, unless another link starts there.
 */
const PUZZLE_PART =
  /(?<=^|[?&=;\s<(["'`])(?:v:([^/\s]{0,200})\/)?([a-z][\w-]*)(?:\/v:([^/\s]*))?\/\n?((?:[a-z]+\/)?-?\d[^\s&#<>()[\]"'`?]*(?:\n(?![\w.-]+\/(?:\d+\/\d|p\b)|\w+:\/)[^\s&#<>()[\]"'`?]+){0,9999})/gi;
export const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*){0,99999}"?/g;

const ESCAPES = /(?:%[\da-f]{2})+/gi;
const OLD_SITES = /kanpen\.net|pencil_applet|indi\.s58\.xrea\.com|geocities(?:\.co)?\.jp\/heyawake/;

/** What to say of a text that holds no puzzle. The first that matches counts. */
const REFUSALS: readonly [FormatErrorCode, string, RegExp][] = [
  ["not-a-puzzle", "empty input", /^\s*$/],
  ["not-a-puzzle", "the text has NUL characters: it is binary or UTF-16; save it as UTF-8", /\0/],
  ["unsupported-format", "links to the old kanpen site are not supported", /kanpen\.net/],
  ["unsupported-format", "links to the old applet sites are not supported", OLD_SITES],
  ["unsupported-format", "the Penpa+ format is not supported", /penpa|[#?&]m=(?:solve|edit)&p=/i],
  ["unsupported-format", "pencilbox XML files are not supported", /^\s*<\?xml/],
  ["cut-off", "the file ends before its genre", /^\s*pzprv3[.\d]*\s*$/],
  ["not-a-puzzle", "not a puzzle URL: it has no genre/columns/rows part (open a shortened link first)", /^\W*https?:/],
  ["not-a-puzzle", "no pzprv3 header and no puzzle URL, so the genre is unknown", /^/],
];

function unescape(text: string, escapes: RegExp): string {
  return text.replace(escapes, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

function fileAt(text: string, header: number): FileText {
  const before = text.slice(0, header);
  const variant = /^\s*v:(.*)/.exec(before.trimEnd().slice(before.trimEnd().lastIndexOf("\n") + 1))?.[1];
  let firstLine = 1;
  for (let at = before.indexOf("\n"); at >= 0; at = before.indexOf("\n", at + 1)) firstLine++;
  if (SLASHED_HEADER.test(before)) throw secondPuzzle({ line: firstLine });
  return { file: text.slice(header).trimStart(), firstLine, variant };
}

/** A file whose lines are joined by slashes, perhaps as the query of a link. */
function slashedFile(text: string): FileText {
  const lastSlash = text.lastIndexOf("/");
  const last = text.slice(lastSlash);
  const joined = text.slice(0, lastSlash) + (last.includes("}") ? last : last.replace(/(?:[&>)"'`=]|#[a-z])[^]*/i, ""));
  const decoded = unescape(joined.replace(/\n/g, ""), ESCAPES);
  const metadata = decoded.search(/\/(?:info|history):/);
  const end = metadata < 0 ? decoded.length : metadata;
  // A slash inside a string of the metadata is no line break.
  const tail = decoded
    .slice(end)
    .replace(RegExp(`${JSON_STRING.source}|/`, "g"), (found) => (found === "/" ? "\n" : found));
  const lines = decoded.slice(0, end).replace(/\//g, "\n") + tail;
  return fileAt(lines, lines.search(/^pzprv3/m));
}

function secondPuzzle(place: Place): PuzzleFormatError {
  return placedError("extra-data", "a second puzzle starts here; give one at a time", place);
}

function linkIn(text: string, isGenre: (name: string) => unknown): LinkText | undefined {
  const candidates = [...text.matchAll(PUZZLE_PART)];
  const genreOf = (match: string[]): string => match[2].toLowerCase().replace(/_(?:edit|play)$/, "");
  const known = candidates.filter((match) => isGenre(genreOf(match)));
  // Of unknown names, only one that is followed by a size is taken for a misspelt genre.
  const found = known[0] ?? candidates.find((match) => /^(?:[a-z]+\/)?\d+\/\d/.test(match[4]));
  if (!found) return undefined;
  const second = known.find((other) => other[0].split("\n")[0] !== found[0].split("\n")[0]);
  if (second) throw secondPuzzle({ position: second.index + 1 });
  const end = found.index + found[0].length;
  return {
    genre: genreOf(found),
    variant: found[1] ?? found[3],
    rest: found[4].replace(/=$/, ""),
    isFollowed: /^[\s<"'`][^]*\w/.test(text.slice(end)),
    genreIndex: found.index,
    restIndex: end - found[4].length,
  };
}

function refusal(text: string): PuzzleFormatError {
  const bare = /\/p(?:\.html)?\?(?:\w+=\w+&){0,9}[a-z]\w*[/a-z:]*(?![\w=])/i.exec(text);
  const [code, cause] = REFUSALS.find(([, , pattern]) => pattern.test(text))!;
  return bare && code === "not-a-puzzle"
    ? placedError("bad-size", "the URL has no board size", { position: bare.index + bare[0].length + 1 })
    : placedError(code, cause, { line: 1 });
}

export function locate(original: string, isGenre: (name: string) => unknown): FileText | LinkText {
  let text = original.replace(/\r\n?/g, "\n");
  const header = text.search(HEADER_LINE);
  if (header >= 0) return fileAt(text, header);
  // Some old links look like ours.
  if (OLD_SITES.test(text)) throw refusal(text);

  // A link that was escaped as a whole, perhaps more than once, has escaped slashes after its genre.
  text = text.replaceAll("\\/", "/");
  for (let pass = 0; pass < 3 && /[a-z\d]%(?:25){0,2}2f/i.test(text) && !SLASHED_HEADER.test(text); pass++) {
    text = unescape(text, ESCAPES);
  }
  const slashed = text.search(SLASHED_HEADER);
  if (slashed >= 0) return slashedFile(text.slice(slashed));

  // Old links use "%" as data, so only the escapes of what a link may hold are undone.
  text = unescape(text, /%(?:2[4abde]|3d|40|3f(?=[a-z]{4})|(?<=v%)3a)/gi);
  const lines = text.split("\n").map((line) => line.trim());
  const link = linkIn(lines.join("\n"), isGenre);
  // The break may also lie within the genre's name.
  const found = link && isGenre(link.genre) ? link : (linkIn(lines.join(""), isGenre) ?? link);
  if (!found) throw refusal(text);
  return found;
}

// Finds the one puzzle in a text, however it was quoted, wrapped or escaped on its way here.
import { placedError, type FormatErrorCode, type Place, type PuzzleFormatError } from "../board/errors.js";
import { MAX_NOTES } from "../board/limits.js";
import { unescapeText, unescapeVariant } from "./escapes.js";
import { countLineFeeds, replaceEach } from "./long-text.js";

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
  /** Whether something follows that may have been torn off it, or that may stand for a part left out. */
  readonly isFollowed: boolean;
  /** The indices of `genre` and `rest` in the link. */
  readonly genreIndex: number;
  readonly restIndex: number;
}

type IsGenre = (name: string) => unknown;

const HEADER_LINE = /(?<=^|[\n"'`])[^\S\n]*pzprv3(?:\.\d+)?[^\S\n]*\n(?![^\S\n]*pzprv3)/;
const SLASHED_HEADER = /(?<![\w.:])(?:v:[^/]{0,200}\/)?pzprv3(?:\.\d+)?\s*\//;

/**
 * A genre's name, at the start of a link's query or of a word, and what follows up to the next
 * delimiter. A wrapped link runs on over a line break, unless another link or a sentence starts there.
 */
const PUZZLE_PART =
  /(?<=^|[?&=;\s<(["'`])(?:v:([^/\s]{0,200})\/)?([a-z][\w-]*)(?:\/v(?::|%3a)([^/\s]*))?\/\n?((?:[a-z]+\/)?-?\d[^\s&#<>()[\]"'`?]*(?:\n(?![\w.-]+\/(?:\d+\/\d|p\b)|\w+:\/|[a-z]+ +\w)[^\s&#<>()[\]"'`?]+){0,9999})/gi;
const MOST_LINKS = 10_000;

/** After a link: words beyond a space or a quotation mark, an opening bracket, or an ellipsis. */
const MORE_FOLLOWS = /^(?:[\s<"'`][^]*\w|[[(]|\W*(?:\.\.|[…‥⋯]|&hellip|&#8230))/;

export const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*){0,99999}"?/g;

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

function fileAt(text: string, header: number): FileText {
  const before = text.slice(0, header);
  const variant = /^\s*v:([^]*)/.exec(before.trimEnd().slice(before.trimEnd().lastIndexOf("\n") + 1))?.[1];
  const firstLine = 1 + countLineFeeds(before);
  if (SLASHED_HEADER.test(before)) throw secondPuzzle({ line: firstLine });
  return { file: text.slice(header).trimStart(), firstLine, variant };
}

/** A file whose lines are joined by slashes, perhaps as the query of a link. */
function slashedFile(text: string): FileText {
  const lastSlash = text.lastIndexOf("/");
  const last = text.slice(lastSlash);
  const joined = text.slice(0, lastSlash) + (last.includes("}") ? last : last.replace(/(?:[&>)"'`=]|#[a-z])[^]*/i, ""));
  const decoded = unescapeText(replaceEach(joined, /\n+/g, () => ""));
  const metadata = decoded.search(/\/(?:info|history):/);
  const end = metadata < 0 ? decoded.length : metadata;
  const toLineFeeds = (found: string): string => (found[0] === "/" ? "\n".repeat(found.length) : found);
  // A slash inside a string of the metadata is no line break.
  const lines =
    replaceEach(decoded.slice(0, end), /\/+/g, toLineFeeds) +
    replaceEach(decoded.slice(end), RegExp(`${JSON_STRING.source}|/+`, "g"), toLineFeeds);
  return fileAt(lines, lines.search(/(?<![^\n])pzprv3/));
}

function secondPuzzle(place: Place): PuzzleFormatError {
  return placedError("extra-data", "a second puzzle starts here; give one at a time", place);
}

const genreOf = (match: string[]): string => match[2].toLowerCase().replace(/_(?:edit|play)$/, "");

function puzzleParts(text: string): RegExpExecArray[] {
  const found = [];
  for (const match of text.matchAll(PUZZLE_PART)) {
    if (found.push(match) <= MOST_LINKS) continue;
    throw placedError("too-large", `the text has over ${MOST_LINKS} links; give one puzzle`, { line: 1 });
  }
  return found;
}

/** Unescapes a link that was escaped as a whole. One that can be read already is left: there "%" may be data. */
function unescapeAroundLinks(text: string, isGenre: IsGenre): string {
  let result = "";
  let end = 0;
  for (const match of puzzleParts(text)) {
    if (!isGenre(genreOf(match)) || !/^(?:[a-z]+\/)?\d+\/\d+(?![\d%])/.test(match[4])) continue;
    result += unescapeText(text.slice(end, match.index)) + match[0];
    end = match.index + match[0].length;
  }
  return result + unescapeText(text.slice(end));
}

function linkIn(text: string, isGenre: IsGenre): LinkText | undefined {
  const candidates = puzzleParts(text);
  const known = candidates.filter((match) => isGenre(genreOf(match)));
  // Of unknown names, only one that is followed by a size is taken for a misspelt genre.
  const found = known[0] ?? candidates.find((match) => /^(?:[a-z]+\/)?\d+\/\d/.test(match[4]));
  if (!found) return undefined;
  // Some links to the old sites look like ours.
  const before = text.slice(0, found.index);
  if (OLD_SITES.test(before.slice(Math.max(before.lastIndexOf(" "), before.lastIndexOf("\n"), 0)))) return undefined;
  const second = known.find((other) => other[0].split("\n")[0] !== found[0].split("\n")[0]);
  if (second) throw secondPuzzle({ position: second.index + 1 });
  const end = found.index + found[0].length;
  const variant = found[1] ?? found[3];
  return {
    genre: genreOf(found),
    variant: variant && unescapeVariant(variant),
    rest: found[4].replace(/=$/, ""),
    // A "=" closes a query's name where more parameters follow. Elsewhere it may start a large number.
    isFollowed: MORE_FOLLOWS.test(text.slice(end)) || (found[4].endsWith("/=") && text[end] !== "&"),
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

function search(original: string, isGenre: IsGenre): FileText | LinkText | PuzzleFormatError {
  let text = replaceEach(original, /\r+\n?/g, (ends) => "\n".repeat(ends.length - +ends.endsWith("\n")));
  const header = text.search(HEADER_LINE);
  if (header >= 0) return fileAt(text, header);

  text = replaceEach(text, /\\\//g, () => "/");
  for (let pass = 0; pass < 3 && text.includes("%") && !SLASHED_HEADER.test(text); pass++) {
    text = unescapeAroundLinks(text, isGenre);
  }
  const slashed = text.search(SLASHED_HEADER);
  if (slashed >= 0) return slashedFile(text.slice(slashed));

  const trimmed = replaceEach(text.trim(), /\s{2,}/g, (gap) => "\n".repeat(countLineFeeds(gap)) || gap);
  const link = linkIn(trimmed, isGenre);
  if (link && isGenre(link.genre)) return link;
  // The break may also lie within the genre's name.
  const unwrapped = replaceEach(trimmed, /\n+/g, () => "");
  return linkIn(unwrapped, isGenre) ?? link ?? refusal(text);
}

export function locate(text: string, isGenre: IsGenre): FileText | LinkText {
  // A long text is searched whole only if a puzzle starts early in it.
  let found = search(text.slice(0, MAX_NOTES), isGenre);
  if (text.length > MAX_NOTES) {
    if (!(found instanceof Error)) found = search(text, isGenre);
    else if (found.code === "not-a-puzzle")
      found = placedError(found.code, `no puzzle starts in the first ${MAX_NOTES} characters`, { line: 1 });
  }
  if (found instanceof Error) throw found;
  return found;
}

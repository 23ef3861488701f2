// Finds the one puzzle in a text, however it was quoted, wrapped or escaped on its way here.
import { PuzzleFormatError } from "../board/errors.js";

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
  /** What follows the genre and the variant: flags, size and data, with slashes between them. */
  readonly rest: string;
  /** The indices of `genre` and `rest` in the link. */
  readonly genreIndex: number;
  readonly restIndex: number;
}

const HEADER_LINE = /(?<=^|[\n"'`])[^\S\n]*pzprv3(?:\.\d+)?[^\S\n]*\n(?![^\S\n]*pzprv3)/;
const SLASHED_HEADER = /(?<![\w.:])(?:v:[^/]{0,200}\/)?pzprv3(?:\.\d+)?\s*\//;
/** A genre's name, at the start of a link's query or of a word, and what follows up to the next delimiter. */
const PUZZLE_PART = /(?<=^|[?&=;\s<(["'`])([a-z][\w-]*)(?:\/v:([^/\s]*))?\/((?:[a-z]+\/)?-?\d[^\s&#<>()[\]"'`?]*)/gi;

const OTHER_FORMATS: readonly [RegExp, string][] = [
  [/kanpen\.net|pencil_applet/, "links to the old kanpen site are not supported"],
  [/indi\.s58\.xrea\.com|geocities(?:\.co)?\.jp\/heyawake/, "links to the old applet sites are not supported"],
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
  return { file: text.slice(header).trimStart(), firstLine, variant };
}

/** A file whose lines are joined by slashes, perhaps as the query of a link. */
function slashedFile(text: string): FileText {
  const lastSlash = text.lastIndexOf("/");
  const last = text.slice(lastSlash);
  const joined = text.slice(0, lastSlash) + (last.includes("}") ? last : last.replace(/(?:[&>)"'`=]|#[a-z])[^]*/i, ""));
  const decoded = unescape(joined.replace(/\n/g, ""), /(?:%[\da-f]{2})+/gi);
  const metadata = decoded.search(/\/(?:info|history):/);
  const end = metadata < 0 ? decoded.length : metadata;
  // A slash inside a string of the metadata is no line break.
  const lines =
    decoded.slice(0, end).replace(/\//g, "\n") +
    decoded.slice(end).replace(/("(?:[^"\\]|\\.)*"?)|\//g, (_, quoted?: string) => quoted ?? "\n");
  return fileAt(lines, lines.search(/^pzprv3/m));
}

function linkIn(text: string, isGenre: (name: string) => unknown): LinkText | undefined {
  const candidates = [...text.matchAll(PUZZLE_PART)];
  const genreOf = (match: string[]): string => match[1].toLowerCase().replace(/_(?:edit|play)$/, "");
  const known = candidates.filter((match) => isGenre(genreOf(match)));
  // Of unknown names, only one that is followed by a size is taken for a misspelt genre.
  const found = known[0] ?? candidates.find((match) => /^(?:[a-z]+\/)?\d+\/\d/.test(match[3]));
  if (!found) return undefined;
  const second = known.find((other) => other[0] !== found[0]);
  if (second) {
    const position = second.index + 1;
    throw new PuzzleFormatError("extra-data", `position ${position}: a second puzzle starts here; give one at a time`, {
      position,
    });
  }
  return {
    genre: genreOf(found),
    variant: found[2],
    rest: found[3].replace(/=$/, ""),
    genreIndex: found.index,
    restIndex: found.index + found[0].length - found[3].length,
  };
}

function refusal(text: string): PuzzleFormatError {
  const refuse = (cause: string): PuzzleFormatError => new PuzzleFormatError("not-a-puzzle", cause, { line: 1 });
  const unsupported = (cause: string): PuzzleFormatError =>
    new PuzzleFormatError("unsupported-format", cause, { line: 1 });
  if (!text.trim()) return refuse("empty input");
  if (text.includes("\0")) return refuse("the text has NUL characters: it is binary or UTF-16; save it as UTF-8");
  if (/penpa|[#?&]m=(?:solve|edit)&p=/i.test(text)) return unsupported("the Penpa+ format is not supported");
  if (/^\s*<\?xml/.test(text)) return unsupported("pencilbox XML files are not supported");
  const bare = /\/p(?:\.html)?\?(?:\w+=\w+&)*[a-z]\w*(?:\/[a-z:]*)*(?![\w=])/i.exec(text);
  if (bare) {
    const position = bare.index + bare[0].length + 1;
    return new PuzzleFormatError("bad-size", `position ${position}: the URL has no board size`, { position });
  }
  if (/^\s*pzprv3[.\d]*\s*$/.test(text))
    return new PuzzleFormatError("cut-off", "line 1: the file ends before its genre", { line: 1 });
  if (/^\W*https?:/.test(text))
    return refuse("not a puzzle URL: it has no genre/columns/rows part (open a shortened link first)");
  return refuse("line 1: no pzprv3 header and no puzzle URL, so the genre is unknown");
}

export function locate(original: string, isGenre: (name: string) => unknown): FileText | LinkText {
  let text = original.replace(/\r\n?/g, "\n");
  const header = text.search(HEADER_LINE);
  if (header >= 0) return fileAt(text, header);

  for (const [pattern, cause] of OTHER_FORMATS) {
    if (pattern.test(text))
      throw new PuzzleFormatError("unsupported-format", `${cause}; use a puzz.link URL`, { position: 1 });
  }
  // A link that was escaped as a whole, perhaps more than once, has escaped slashes after its genre.
  for (let pass = 0; pass < 3 && /[a-z\d]%(?:25)*2f/i.test(text) && !SLASHED_HEADER.test(text); pass++) {
    text = unescape(text, /(?:%[\da-f]{2})+/gi);
  }
  const slashed = text.search(SLASHED_HEADER);
  if (slashed >= 0) return slashedFile(text.slice(slashed));

  // A wrapped link runs on over the line break, unless another link starts there.
  const joined = text.includes("\n")
    ? text
        .split("\n")
        .map((line) => line.trim())
        .map((line) => (/^[^\s/]*:\/\/|^[\w.]+\/p\b/.test(line) ? ` ${line}` : line))
        .join("")
        .trimStart()
    : text;
  const plain = joined.includes("%") ? unescape(joined, /%(?:2[0234679abde]|3[cde]|40|5d)/gi) : joined;
  const link = linkIn(plain, isGenre) ?? linkIn(text, isGenre);
  if (!link) throw refusal(text);
  return link;
}

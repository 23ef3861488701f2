// Codes say how text stands for the values of one cell or edge. One description serves reading and
// writing: of the spellings that a code offers, the first that reads back as the same values is written.
import { blankOf, type Plane } from "../board/board.js";

/** Values by the name of their plane. A plane that a code does not set is blank. */
type Fields = Readonly<Record<string, number>>;

export interface Cursor {
  readonly text: string;
  /** Where the code starts. */
  readonly start: number;
  /** The last character looked at, which is the one at fault if nothing fits. */
  furthest: number;
}

type Parse = readonly [end: number, fields: Fields];

export interface Code {
  /** In order of their first mention. */
  readonly planes: readonly Plane[];
  /** @internal Every way to read it from `at` on. */
  parse(cursor: Cursor, at: number): Parse[];
  /** @internal */
  spell(fields: Fields): string[];
}

/** A string stands for itself, and an array for its parts in a row. */
export type CodeLike = Code | string | readonly CodeLike[];

function charAt(cursor: Cursor, at: number): string {
  cursor.furthest = Math.max(cursor.furthest, at);
  return cursor.text.charAt(at);
}

const startsWith = (cursor: Cursor, at: number, text: string): boolean =>
  text.split("").every((char, i) => charAt(cursor, at + i) === char);

function codeOf(code: CodeLike): Code {
  if (typeof code !== "string") return "planes" in code ? code : sequence(...code);
  return {
    planes: [],
    parse: (cursor, at) => (startsWith(cursor, at, code) ? [[at + code.length, {}]] : []),
    spell: () => [code],
  };
}

const planesOf = (codes: readonly Code[]): Plane[] =>
  codes
    .flatMap(({ planes }) => planes)
    .filter((plane, i, all) => all.findIndex(({ name }) => name === plane.name) === i);

/** Any one of some codes. Put those that are only read after the one to write. */
export function choice(...options: CodeLike[]): Code {
  const codes = options.map(codeOf);
  return {
    planes: planesOf(codes),
    parse: (cursor, at) => codes.flatMap((code) => code.parse(cursor, at)),
    spell: (fields) => codes.flatMap((code) => code.spell(fields)),
  };
}

/** Some codes, one after the other. */
export function sequence(...parts: CodeLike[]): Code {
  const codes = parts.map(codeOf);
  return {
    planes: planesOf(codes),
    parse: (cursor, at) =>
      codes.reduce<Parse[]>(
        (parses, code) =>
          parses.flatMap(([end, fields]) =>
            code.parse(cursor, end).map(([next, more]): Parse => [next, { ...fields, ...more }]),
          ),
        [[at, {}]],
      ),
    spell: (fields) =>
      codes.reduce((texts, code) => texts.flatMap((text) => code.spell(fields).map((more) => text + more)), [""]),
  };
}

/** A text for each value: by a table, or listed with spaces between them for the values from `first` on. */
export function table(plane: Plane, texts: string | Readonly<Record<string, number>>, first = 0): Code {
  const entries =
    typeof texts === "string" ? texts.split(" ").map((text, i) => [text, first + i] as const) : Object.entries(texts);
  return {
    planes: [plane],
    parse: (cursor, at) =>
      entries
        .filter(([text]) => startsWith(cursor, at, text))
        .map(([text, value]) => [at + text.length, { [plane.name]: value }]),
    spell: (fields) => entries.filter(([, value]) => value === fields[plane.name]).map(([text]) => text),
  };
}

/** A character for each value from `first` on. */
export function alphabet(plane: Plane, chars: string, first = 0): Code {
  return table(plane, [...chars].join(" "), first);
}

/** No text at all: the codes beside it imply a value. */
export function implied(plane: Plane, value: number): Code {
  return table(plane, "", value);
}

/** A number less `offset`, in a fixed count of digits. A capital is read too, except at the start of a code. */
export function digits(plane: Plane, count = 1, radix = 16, offset = 0): Code {
  return {
    planes: [plane],
    parse(cursor, at) {
      let value = 0;
      for (let i = at; i < at + count; i++) {
        const char = charAt(cursor, i);
        const digit = parseInt(char, radix);
        if (Number.isNaN(digit) || (i === cursor.start && /[A-Z]/.test(char))) return [];
        value = value * radix + digit;
      }
      return [[at + count, { [plane.name]: offset + value }]];
    },
    spell({ [plane.name]: value }) {
      const fits = value >= offset && value < offset + radix ** count;
      return fits ? [(value - offset).toString(radix).padStart(count, "0")] : [];
    },
  };
}

/** In a file: text that matches a pattern from its start, with a conversion each way. */
export function converted(
  plane: Plane,
  pattern: RegExp,
  read: (text: string) => number,
  write: (value: number) => string,
): Code {
  return {
    planes: [plane],
    parse(cursor, at) {
      const match = pattern.exec(cursor.text.slice(at));
      cursor.furthest = cursor.text.length;
      return match?.index === 0 ? [[at + match[0].length, { [plane.name]: read(match[0]) }]] : [];
    },
    spell: ({ [plane.name]: value }) => [write(value)],
  };
}

/** In a file: a whole number of any length. */
export function decimal(plane: Plane): Code {
  return converted(plane, /^\d+/, Number, (value) => String(Math.max(value, 0)));
}

/** The values, in the order of the code's planes, of its first reading from the cursor's start; and where that ends. */
export function readCode(code: Code, cursor: Cursor, toEnd: boolean): [values: number[], end: number] | undefined {
  const found = code.parse(cursor, cursor.start).find(([end]) => !toEnd || end === cursor.text.length);
  return found && [code.planes.map((plane) => found[1][plane.name] ?? blankOf(plane)), found[0]];
}

export const readToken = (code: Code, text: string): number[] | undefined =>
  readCode(code, { text, start: 0, furthest: 0 }, true)?.[0];

/** Makes a function that spells values, or gives undefined. Boards repeat few values, so it remembers them. */
export function writerOf(code: Code): (values: readonly number[]) => string | undefined {
  const known = new Map<string, string | undefined>();
  return (values) => {
    const key = values.join();
    if (known.size > 4096) known.clear();
    if (!known.has(key)) {
      const spellings = code.spell(Object.fromEntries(code.planes.map(({ name }, i) => [name, values[i]])));
      known.set(
        key,
        spellings.find((text) => readToken(code, text)?.join() === key),
      );
    }
    return known.get(key);
  };
}

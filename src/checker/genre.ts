import type { Plane } from "../board/board.js";
import type { Format, Translated } from "../formats/format.js";
import type { Failcode } from "../messages/failcodes.js";
import type { Rule } from "../rules/rule.js";

/** A message in English and, if it has one, in Japanese. */
export type Message = readonly [en: string, ja?: string];

export interface GenreDefinition extends Omit<Format, "planes"> {
  readonly names: Translated;
  /** The rules, for a player to read. */
  readonly description: Translated;
  /** Planes that no section of the file names. */
  readonly planes?: readonly Plane[];
  /** Each failcode with its rule, in the order of checking: a shared `Failcode`, or a code that `messages` has. */
  readonly rules: readonly (readonly [code: string | Failcode, rule: Rule])[];
  readonly messages?: Readonly<Record<string, Message>>;
}

export interface Genre extends GenreDefinition {
  readonly planes: readonly Plane[];
  /** Its failcodes, in the order of checking. */
  readonly codes: readonly string[];
}

/** Every name that a genre is read under. */
export function namesOf({ id, urlId = id, aliases = [] }: Genre): string[] {
  return [id, urlId, ...aliases];
}

/** A genre's wording of one of its codes. */
export function messageOf({ rules, codes, messages }: Genre, code: string): Message | undefined {
  if (!codes.includes(code)) return undefined;
  const [failcode] = rules[codes.indexOf(code)];
  return typeof failcode === "string" ? messages?.[code] : [failcode.en, failcode.ja];
}

/** Checks a genre's definition and completes it. It registers nothing: pass the result to `createChecker`. */
export function defineGenre(definition: GenreDefinition): Genre {
  const { id, rules } = definition;
  if (!/^[a-z][a-z\d-]*$/.test(id))
    throw new TypeError(`a genre's id must be lower-case letters, digits and hyphens, not "${id}"`);
  const codes = rules.map(([code]) => (typeof code === "string" ? code : code.code));
  rules.forEach(([code, rule], i) => {
    if (typeof rule !== "function") throw new TypeError(`${id}: the rule for ${codes[i]} is not a function`);
    if (codes.indexOf(codes[i]) < i) throw new TypeError(`${id}: ${codes[i]} stands twice; join its rules with allOf`);
    if (typeof code === "string" && !Array.isArray(definition.messages?.[code])) {
      throw new TypeError(`${id}: ${code} has no message`);
    }
  });
  const planes = definition.planes?.slice() ?? [];
  for (const section of definition.file) {
    for (const plane of section.planes) if (!planes.some(({ name }) => name === plane.name)) planes.push(plane);
  }
  for (const { name, min, max } of planes) {
    if (min > 0 || min < -1e6 || max > (min < 0 ? 0x3fffffff : 15))
      throw new TypeError(`${id}: the plane ${name} has an unusable range`);
  }
  // One shape for all genres keeps the code that reads them fast.
  const {
    urlId,
    aliases,
    names,
    description,
    file,
    fileVersion,
    url,
    answer,
    flags,
    urlOnlyFlags,
    square,
    fillDefaults,
    messages,
  } = definition;
  return {
    id,
    urlId,
    aliases,
    names,
    description,
    planes,
    file,
    fileVersion,
    url,
    answer,
    flags,
    urlOnlyFlags,
    square,
    fillDefaults,
    rules,
    codes,
    messages,
  };
}

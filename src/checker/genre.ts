import { isWide, type Board, type Plane } from "../board/board.js";
import { barePlane } from "../board/planes.js";
import { MIXED_COPIES } from "../engine/machine.js";
import type { Plan } from "../engine/plan.js";
import type { Scene } from "../engine/scene.js";
import type { Format, Translated } from "../formats/format.js";
import type { Failcode } from "../messages/failcodes.js";
import type { Choices } from "../moves/choices.js";
import type { Gestures } from "../moves/gestures.js";
import type { Rule } from "../rules/rule.js";

/** A message in English and, if it has one, in Japanese. */
export type Message = readonly [en: string, ja?: string];

/** Adds to a copy of the scene's board something that players expect to see. */
export type Aid = (scene: Scene, shown: Board) => void;

export interface GenreDefinition extends Omit<Format, "planes"> {
  readonly names: Translated;
  /** The rules, for a player to read. */
  readonly description: Translated;
  /** Planes that no section of the file names. */
  readonly planes?: readonly Plane[];
  /** Each failcode with its rule, in the order of checking: a shared `Failcode`, or a code that `messages` has. */
  readonly rules: readonly (readonly [code: string | Failcode, rule: Rule])[];
  readonly messages?: Readonly<Record<string, Message>>;
  /** How it plays moves. Without them, or if they leave out a plane of its answer, it takes none. */
  readonly gestures?: Gestures;
  /** By the name of a plane, what a player may put on its places, if not the usual. */
  readonly choices?: Readonly<Record<string, Choices>>;
  readonly aids?: readonly Aid[];
  /** @internal The general wording of codes that it words its own way. */
  readonly general?: readonly Failcode[];
  /** @internal The copy of the library that defined it. */
  readonly library?: object;
}

export interface Genre extends GenreDefinition {
  readonly planes: readonly Plane[];
  /** Its failcodes, in the order of checking. */
  readonly codes: readonly string[];
}

/** A genre as a checker holds it. */
export interface LoadedGenre extends Genre {
  readonly plans: (Plan | undefined)[];
}

const LIBRARY = {};

/** @internal */
export function requireOwn({ id, library = LIBRARY }: GenreDefinition): void {
  if (library !== LIBRARY) throw new TypeError(`the genre ${id} ${MIXED_COPIES}`);
}

/** Every name that a genre is read under. */
export function namesOf({ id, urlId = id, aliases = [] }: Genre): string[] {
  return [id, urlId, ...aliases];
}

/** @internal */
export const codeOfRule = ([code]: Genre["rules"][number]): string => (typeof code === "string" ? code : code.code);

/** A genre's wording of one of its codes. */
export function messageOf({ rules, codes, messages }: Genre, code: string): Message | undefined {
  if (!codes.includes(code)) return undefined;
  const [failcode] = rules.find((rule) => codeOfRule(rule) === code)!;
  return typeof failcode === "string" ? messages?.[code] : [failcode.en, failcode.ja];
}

/** @internal The wording of one of its codes that suits any genre, if it knows one. */
export function generalMessageOf({ rules, general }: Genre, code: string): Message | undefined {
  const [failcode] = rules.find((rule) => codeOfRule(rule) === code)!;
  const found = typeof failcode === "string" ? general?.find((shared) => shared.code === code) : failcode;
  return found && [found.en, found.ja];
}

/** Checks a genre's definition and completes it. It registers nothing: pass the result to `createChecker`. */
export function defineGenre(definition: GenreDefinition): Genre {
  const { id, rules } = definition;
  requireOwn(definition);
  if (!/^[a-z][a-z\d-]*$/.test(id))
    throw new TypeError(`a genre's id must be lower-case letters, digits and hyphens, not "${id}"`);
  const codes = rules.map(codeOfRule);
  rules.forEach(([code, rule], i) => {
    if (typeof rule !== "function") throw new TypeError(`${id}: the rule for ${codes[i]} is not a function`);
    if (codes.indexOf(codes[i]) < i && !rule.repeats)
      throw new TypeError(`${id}: ${codes[i]} stands twice; join its rules with allOf`);
    if (typeof code === "string" && !Array.isArray(definition.messages?.[code])) {
      throw new TypeError(`${id}: ${code} has no message`);
    }
  });
  const planes = definition.planes?.slice() ?? [];
  for (const plane of definition.file.flatMap((section) => section.planes)) {
    const namesake = planes.find(({ name }) => name === plane.name);
    if (!namesake) planes.push(barePlane(plane));
    else if (namesake.on !== plane.on || isWide(namesake) !== isWide(plane))
      throw new TypeError(`${id} has two unlike planes named "${plane.name}"`);
  }
  const outside = planes.find(({ on }) => on === "outside");
  for (const plane of planes) {
    const { name, min, max, on, sides, depth = 1 } = plane;
    if (min < (isWide(plane) ? -1e6 : 0) || max > (isWide(plane) ? 0x3fffffff : 15) || (min > 0 && on !== "board"))
      throw new TypeError(`${id}: the plane ${name} has an unusable range`);
    if (on !== "outside") continue;
    if (sides !== outside!.sides || depth !== (outside!.depth ?? 1) || !/^(half|[1-9]\d?)$/.test(`${depth}`))
      throw new TypeError(`${id}: its planes outside the grid must have the same sides, and one depth below 100`);
  }
  const isPlayed = ({ name, role }: Plane): boolean =>
    role !== "answer" || !!definition.gestures?.planes.some((played) => played.name === name);
  return inOneShape({
    ...definition,
    planes,
    codes: [...new Set(codes)],
    gestures: planes.every(isPlayed) ? definition.gestures : undefined,
  });
}

/** One shape for all genres keeps the code that reads them fast. */
function inOneShape(genre: Genre): Genre {
  const { id, urlId, aliases, names, description, planes, file, fileVersion, url, answer, flags, urlOnlyFlags } = genre;
  const { square, fillDefaults, rules, codes, messages, general, barred, spareColumns, writtenUrlFlags } = genre;
  const { splitOff, urlMargin, gestures, choices, aids } = genre;
  // prettier-ignore
  return {
    id, urlId, aliases, names, description, planes, file, fileVersion, url, answer, flags, urlOnlyFlags,
    square, fillDefaults, rules, codes, messages, general, barred, spareColumns, writtenUrlFlags, urlMargin, splitOff,
    gestures, choices, aids, library: LIBRARY,
  };
}

const loaded = /* @__PURE__ */ new WeakMap<Genre, LoadedGenre>();

/** All checkers share a genre's plans. They are not kept on the genre, or a copy with other rules would take them along. */
export function loadGenre(genre: Genre): LoadedGenre {
  if (!loaded.has(genre)) loaded.set(genre, Object.assign(inOneShape(genre), { plans: [] }));
  return loaded.get(genre)!;
}

import { defineGenre as completeGenre, type Genre, type Message } from "../checker/genre.js";
import { tokens } from "../formats/file-grid.js";
import type { Translated } from "../formats/format.js";
import type { AnswerForms } from "../formats/answer.js";
import { runs } from "../formats/url-runs.js";
import type { Failcode } from "../messages/failcodes.js";
import type { Gestures } from "../moves/gestures.js";
import type { Rule } from "../rules/rule.js";
import type { Layer } from "./layer.js";

/** All that a genre says to people. */
export interface GenreText {
  readonly names: Translated;
  /** The rules, for a player to read. */
  readonly description: Translated;
  /** By its letter, what each flag changes. */
  readonly flags?: Readonly<Record<string, Translated>>;
  /** The codes that it shares with other genres. */
  readonly shared?: readonly Failcode[];
  /** Its other codes, and its own wording of shared ones. */
  readonly messages?: Readonly<Record<string, Message>>;
}

export interface Declaration extends Pick<
  Genre,
  | "choices"
  | "aids"
  | "id"
  | "urlId"
  | "aliases"
  | "splitOff"
  | "urlOnlyFlags"
  | "writtenUrlFlags"
  | "urlMargin"
  | "square"
> {
  readonly text: GenreText;
  /** In the order of a file, and of a URL. */
  readonly layout: readonly Layer[];
  /** The part of an answer that a bare grid is, if not the layout's first. */
  readonly bareAnswer?: string;
  /** How it plays moves, if not as its layout does; null if it takes none. */
  readonly gestures?: Gestures | null;
  /** Each failcode's rule, in the order of checking. */
  readonly rules: Readonly<Record<string, Rule>>;
}

function merged<T>(records: readonly (Readonly<Record<string, T>> | undefined)[]): Record<string, T> {
  return Object.fromEntries(records.flatMap((record) => Object.entries(record ?? {})));
}

/** Checks a genre's declaration and completes it. It registers nothing: pass the result to `createChecker`. */
export function defineGenre({ text, layout, bareAnswer, gestures, rules, ...naming }: Declaration): Genre {
  const { names, description, flags, shared = [], messages } = text;
  const forms: AnswerForms = merged(layout.map(({ answer }) => answer));
  if (bareAnswer !== undefined && !(bareAnswer in forms))
    throw new TypeError(`${naming.id}: its answer has no part "${bareAnswer}"`);
  for (const [code, rule] of Object.entries(rules))
    if (rule?.flag && !flags?.[rule.flag])
      throw new TypeError(`${naming.id}: ${code} needs a flag that its text lacks`);
  const fillers = layout.flatMap(({ fillDefaults }) => fillDefaults ?? []);
  return completeGenre({
    ...{ ...naming, names, description, messages },
    flags: flags && Object.entries(flags).map(([letter, meaning]) => ({ letter, description: meaning })),
    file: layout.flatMap(({ file }) => (!file ? [] : "parse" in file ? tokens(file) : file)),
    fileVersion: Math.max(...layout.map(({ fileVersion = 0 }) => fileVersion)) || undefined,
    url: layout.flatMap(({ url }) => (!url ? [] : "parse" in url ? runs(url) : url)),
    answer: bareAnswer === undefined ? forms : { [bareAnswer]: forms[bareAnswer], ...forms },
    barred: merged(layout.map(({ barred }) => barred)),
    fillDefaults:
      fillers.length > 0 ? (scene, isSizeOnly) => fillers.forEach((fill) => fill(scene, isSizeOnly)) : undefined,
    spareColumns: layout.find(({ spareColumns }) => spareColumns)?.spareColumns,
    gestures: gestures === null ? undefined : (gestures ?? layout.findLast((layer) => layer.gestures)?.gestures),
    choices: merged([...layout.map((layer) => layer.gestures?.choices), gestures?.choices, naming.choices]),
    general: shared,
    rules: Object.entries(rules).map(([key, rule]) => {
      const code = rule?.repeats ?? key;
      return [(!messages?.[code] && shared.find((failcode) => failcode.code === code)) || code, rule];
    }),
  });
}

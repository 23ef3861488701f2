import type { Report } from "../engine/report.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";

/** Reads facts and reports offences. A rule assumes nothing about the rules before it. */
export interface Rule {
  (scene: Scene, report: Report): unknown;
  /** Set by `certain`. `conflicts` runs no other rules. */
  readonly isCertain?: boolean;
}

/** Vouches that on an unfinished board the rule reports only what no way of finishing can mend. */
export function certain(rule: Rule): Rule {
  return Object.assign(rule, { isCertain: true });
}

/** Lets `conflicts` run any rule, once the cells, links or regions that it depends on are all decided. */
export function onceDecided(subject: Fact<{ readonly isDecided: boolean }>, rule: Rule): Rule {
  return certain((scene, report) => (!scene.unfinished || subject(scene).isDecided) && rule(scene, report));
}

/** A rule that holds only on boards with a flag or, with `isSet` false, only on those without. */
export function whenFlag(flag: string, rule: Rule, isSet = true): Rule {
  const guarded: Rule = (scene, report) => scene.extras.flags.includes(flag) === isSet && rule(scene, report);
  return rule.isCertain ? certain(guarded) : guarded;
}

/** Several rules under one code. */
export function allOf(...rules: Rule[]): Rule {
  return certain((scene, report) => {
    for (const rule of rules) if (rule.isCertain || !scene.unfinished) rule(scene, report);
  });
}

/** How a quantity must stand to a clue. */
export type Bound = "exactly" | "at most" | "at least";

/** Whether a quantity known to lie from `least` to `most` is sure to break its bound. */
export function breaks(bound: Bound, clue: number, least: number, most: number): boolean {
  return (least > clue && bound !== "at least") || (most < clue && bound !== "at most");
}

/** Both ends count. */
export interface Limits {
  readonly min?: number;
  readonly max?: number;
}

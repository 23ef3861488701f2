import { foreign, isZero, requireBoard, when } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import { runRule, type Report, type Rule } from "../engine/report.js";
import { Scene, type Condition } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";

export type { Rule };

type Body = (scene: Scene, report: Report) => unknown;

/**
 * A rule that only combines facts, as a formula does. It must be sound on an unfinished board too.
 * `force` makes the marks without which it would be broken.
 */
export function declared(rule: Body, force?: Body): Rule {
  const guarded: Rule = (scene, report) => {
    if (!(scene instanceof Scene)) throw foreign();
    return scene.isForcing ? force?.(scene, report) : rule(scene, report);
  };
  return Object.assign(guarded, { isCertain: true, isFormula: true });
}

/** A rule that only runs others. */
const combining = (body: Body): Rule => declared(body, body);

/** Vouches that on an unfinished board a plain function reports only what no way of finishing can mend. */
export function certain(rule: Rule): Rule {
  return Object.assign(rule, { isCertain: true });
}

function run(rule: Rule, scene: Scene, report: Report): void {
  if (scene.isForcing && !(rule.isFormula && rule.isCertain)) return;
  if (!rule.isFormula) requireBoard();
  runRule(rule, scene, report);
}

/** Several rules under one code. */
export function allOf(...rules: Rule[]): Rule {
  return combining((scene, report) => {
    for (const rule of rules) if (rule.isCertain || !scene.unfinished) run(rule, scene, report);
  });
}

/** A later rule for a code that already has one; its own key only names it. A verdict gives the code for the first that fails. */
export function againUnder(code: string, rule: Rule): Rule {
  return Object.assign(allOf(rule), { repeats: code });
}

function only(test: (scene: Scene) => number, rule: Rule, isCertain = rule.isCertain ?? false): Rule {
  return Object.assign(
    combining((scene, report) => when(test(scene), () => run(rule, scene, report))),
    { isCertain },
  );
}

/** A rule that holds only for boards whose flags, or the form of whose answer, meet a condition. */
export function onlyIf(condition: Condition, rule: Rule): Rule {
  return only((scene) => scene.given((board) => (condition(board) ? 1 : 0)), rule);
}

/** A rule that holds only on boards with a flag or, with `isSet` false, only on those without. */
export function whenFlag(flag: string, rule: Rule, isSet = true): Rule {
  return Object.assign(
    onlyIf(({ extras }) => extras.flags.includes(flag) === isSet, rule),
    { flag },
  );
}

/** Spares the work of a rule on boards that have none of some clues. */
export function whenAny(cells: Fact<Mask>, rule: Rule): Rule {
  return only((scene) => scene.get(cells).any(), rule);
}

const looksAhead = (scene: Scene): number => +scene.looksAhead;

/** A rule that follows from the others, but shows sooner. `check` leaves it out, and `conflicts` reports it only if they find nothing. */
export const corollary = (rule: Rule): Rule => only((scene) => (scene.unfinished ? scene.given(looksAhead) : 0), rule);

/** Lets `conflicts` run any rule, once the cells, links or regions that it depends on are all decided. */
export function onceDecided(
  subject: Fact<{ readonly isDecided: boolean; readonly undecided?: Mask }>,
  rule: Rule,
): Rule {
  const isDecided = (scene: Scene): number => {
    if (!scene.unfinished) return 1;
    const found = scene.get(subject);
    return found.undecided ? isZero(found.undecided.any()) : +found.isDecided;
  };
  return only(isDecided, rule, true);
}

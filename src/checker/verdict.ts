import { Report } from "../engine/report.js";
import type { Scene } from "../engine/scene.js";
import type { Genre } from "./genre.js";

/** All the offences against one rule. */
export interface Failure {
  code: string;
  /** Cell indices, `row * cols + col`: ascending, without repeats. */
  cells: number[];
  /** Edge indices, likewise. */
  edges: number[];
}

/** Plain JSON. */
export interface Verdict {
  genre: string;
  complete: boolean;
  /** The first failure's code. */
  failcode: string | null;
  failures: Failure[];
  /** Present, perhaps empty, if the author added rules (a `v:` mark). The verdict says nothing about those. */
  variant?: string;
}

export function runRules({ rules, codes }: Genre, scene: Scene, all: boolean, locate: boolean): Failure[] {
  const failures: Failure[] = [];
  const report = new Report(scene, locate);
  for (let i = 0; i < rules.length; i++) {
    const rule = rules[i][1];
    if (scene.unfinished && !rule.isCertain) continue;
    rule(scene, report);
    if (!report.failed) continue;
    failures.push(report.take(codes[i]));
    if (!all) break;
  }
  return failures;
}

export function verdictOf(genre: Genre, scene: Scene, failures: Failure[]): Verdict {
  const complete = failures.length === 0;
  const verdict: Verdict = { genre: genre.id, complete, failcode: complete ? null : failures[0].code, failures };
  if (scene.extras.variant !== undefined) verdict.variant = scene.extras.variant;
  return verdict;
}

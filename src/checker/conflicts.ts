import { kernels } from "../engine/memory.js";
import { STEP_BYTES, makePlan } from "../engine/plan.js";
import type { Scene } from "../engine/scene.js";
import type { LoadedGenre } from "./genre.js";
import { loadPlan, runRules, type Failure } from "./verdict.js";

const FORCING_PLAN = 4;

/** Gives the scene copies of its planes, with the marks that the rules force. */
function force(genre: LoadedGenre, scene: Scene): void {
  const plan = (genre.plans[FORCING_PLAN] ??= makePlan(genre, "forcing"));
  const slots = loadPlan(plan, scene, 0);
  const start = slots - plan.stepBytes;
  const results = start + plan.totalBytes - (slots >> 2);
  const mark = kernels.mark();
  // What a rule would leave to the host forces nothing.
  for (let step = start; step < slots; step += STEP_BYTES) step = kernels.run(step, slots, results, slots);
  kernels.release(mark);
  scene.forget();
}

/** The failures that the player's marks show or, if there are none, those that forced marks and corollaries do. */
export function conflictsIn(genre: LoadedGenre, scene: Scene, mode: number): Failure[] {
  const own = [...scene.pointers];
  scene.looksAhead = true;
  force(genre, scene);
  // Most boards have neither, and this order then saves a run.
  const forced = runRules(genre, scene, true, mode);
  if (forced.length === 0) return forced;
  scene.looksAhead = false;
  scene.pointers.splice(0, own.length, ...own);
  scene.forget();
  const shown = runRules(genre, scene, true, mode);
  return shown.length > 0 ? shown : forced;
}

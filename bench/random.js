export { createRandom, spans } from "../build/js/cli/generators/random.js";

export function shuffled(random, items) {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

export const range = (length) => Array.from({ length }, (_, i) => i);

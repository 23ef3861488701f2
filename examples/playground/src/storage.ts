// Keeps each puzzle with its entry in the browser's history, and the last one for the next visit.
import { checkerFor } from "pencilcheck/lazy";
import { field } from "./dom.js";
import { Game, type History } from "./game.js";
import type { Page, View } from "./page.js";

interface Saved {
  /** The query of the page's address. */
  query: string;
  history: History;
  view: View;
}

const [LAST, LANG, LIVE] = ["pencilcheck.last", "pencilcheck.lang", "pencilcheck.live"];

/** A browser may deny storage, and what it holds may be damaged. The page then starts afresh. */
function read<T>(store: "localStorage" | "sessionStorage", key: string): T | undefined {
  try {
    return (JSON.parse(window[store].getItem(key) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The page takes the same query as puzz.link does. */
const queryOf = ({ link }: Game): string => (link ? new URL(link).search : "");

const newEntry = (): string => `pencilcheck.${Date.now()}.${Math.random()}`;

export function startEntry(game: Game): void {
  history.pushState(newEntry(), "", location.pathname + queryOf(game));
}

/** Returns whether the browser has kept it. */
export function save({ game, view }: Page): boolean {
  const saved: Saved = { query: queryOf(game), history: game.history, view };
  if (!history.state || location.search !== saved.query)
    history.replaceState(history.state ?? newEntry(), "", location.pathname + saved.query);
  try {
    const json = JSON.stringify(saved);
    localStorage.setItem(LANG, JSON.stringify(field("lang").value));
    localStorage.setItem(LIVE, JSON.stringify(field("live").checked));
    localStorage.setItem(LAST, json);
    sessionStorage.setItem(history.state as string, json);
    return true;
  } catch {
    return false;
  }
}

export function restoreSettings(): void {
  field("lang").value = (read<string>("localStorage", LANG) ?? navigator.language).startsWith("ja") ? "ja" : "en";
  field("live").checked = read<boolean>("localStorage", LIVE) ?? true;
}

/** What was on the page at this entry or, unless the address names another puzzle, at the last visit. */
export async function restore(): Promise<[Game, View] | undefined> {
  const last = read<Saved>("localStorage", LAST);
  const fits = !location.search.includes("/") || last?.query === location.search;
  const saved = read<Saved>("sessionStorage", history.state as string) ?? (fits ? last : undefined);
  return saved && [new Game(await checkerFor(saved.history.steps[saved.history.present]), saved.history), saved.view];
}

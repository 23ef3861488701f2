// Keeps each puzzle with its entry in the browser's history, and its marks for a later visit.
import { checkerFor } from "pencilcheck/lazy";
import { field } from "./dom.js";
import { Game, type History } from "./game.js";
import { freshView, type Page, type View } from "./page.js";

interface Saved {
  /** The query of the page's address. */
  query: string;
  history: History;
  view: View;
}

const [LAST, LANG, LIVE] = ["pencilcheck.last", "pencilcheck.lang", "pencilcheck.live"];

const PROGRESS = "pencilcheck.progress";
/** How many puzzles keep their marks for a later visit to their link. */
const MOST_PUZZLES = 30;

/** Each game's board as it last was, so that a tab that has changed nothing overwrites no other's work. */
const lastBoards = new WeakMap<Game, string>();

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

function saveProgress({ game, isSetting }: Page, query: string): void {
  const board = game.history.steps[game.history.present];
  const hasChanged = (lastBoards.get(game) ?? board) !== board;
  lastBoards.set(game, board);
  if (!hasChanged || !query || isSetting) return;
  const queries = [query, ...(read<string[]>("localStorage", PROGRESS) ?? []).filter((other) => other !== query)];
  for (const old of queries.splice(MOST_PUZZLES)) localStorage.removeItem(PROGRESS + old);
  localStorage.setItem(PROGRESS, JSON.stringify(queries));
  localStorage.setItem(PROGRESS + query, JSON.stringify(board));
}

/** Returns whether the browser has kept it. */
export function save(page: Page): boolean {
  const { game, view } = page;
  const saved: Saved = { query: queryOf(game), history: game.history, view };
  if (!history.state || location.search !== saved.query)
    history.replaceState(history.state ?? newEntry(), "", location.pathname + saved.query);
  try {
    const json = JSON.stringify(saved);
    localStorage.setItem(LANG, JSON.stringify(field("lang").value));
    localStorage.setItem(LIVE, JSON.stringify(field("live").checked));
    localStorage.setItem(LAST, json);
    sessionStorage.setItem(history.state as string, json);
    saveProgress(page, saved.query);
    return true;
  } catch {
    return false;
  }
}

export function restoreSettings(): void {
  field("lang").value = (read<string>("localStorage", LANG) ?? navigator.language).startsWith("ja") ? "ja" : "en";
  field("live").checked = read<boolean>("localStorage", LIVE) ?? true;
}

function savedForAddress(): Saved | undefined {
  if (!location.search.includes("/")) return read<Saved>("localStorage", LAST);
  const board = read<string>("localStorage", PROGRESS + location.search);
  return board === undefined
    ? undefined
    : { query: location.search, history: { steps: [board], present: 0 }, view: freshView() };
}

/** What was on the page at this entry; or else the marks on the puzzle that the address names, or the last game if it names none. */
export async function restore(): Promise<[Game, View] | undefined> {
  const saved = read<Saved>("sessionStorage", history.state as string) ?? savedForAddress();
  return saved && [new Game(await checkerFor(saved.history.steps[saved.history.present]), saved.history), saved.view];
}

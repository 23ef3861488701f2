// Shows the verdict, and lets the player go through its offences.
import { renderBoard, reveal } from "./board-view.js";
import { $, field, fill, make } from "./dom.js";
import { allFindingsOf, mistakesOf, type Finding } from "./findings.js";
import type { Page } from "./page.js";
import { lang, text } from "./texts.js";

type State = "complete" | "wrong" | "conflict" | "going" | "unchecked";

function judge({ game, view, isSetting }: Page): [State, Finding[]] {
  if (game.checker.check(game.board, { locate: false }).complete) return ["complete", []];
  if (view.showsVerdict) return ["wrong", allFindingsOf(game)];
  if (!field("live").checked || isSetting) return ["unchecked", []];
  const mistakes = mistakesOf(game);
  return [mistakes.length > 0 ? "conflict" : "going", mistakes];
}

/** Unless one is picked: while playing, a mistake at the cursor; otherwise the first. */
function placeOfShown({ view: { picked, showsVerdict }, cursorIndex }: Page, findings: Finding[]): number {
  if (typeof picked === "number") return Math.min(picked, findings.length - 1);
  const isWanted = ({ code, offence }: Finding): boolean =>
    showsVerdict ? code === picked : offence.cells.includes(cursorIndex);
  return Math.max(findings.findIndex(isWanted), 0);
}

function pick(page: Page, place: number | undefined): void {
  page.view.picked = place;
  page.notice = undefined;
  page.render();
  reveal("[class^=failed]");
}

function describe({ game }: Page, { code, offence: { expected, actual } }: Finding, withNumbers: boolean): string {
  const numbers = withNumbers && expected !== undefined ? ` ${text("numbers", expected, actual!)}` : "";
  return game.checker.message(code, { genre: game.board.genre, lang: lang() }) + numbers;
}

/** A button for each code, under whether it is a mistake. */
function renderList(page: Page, findings: Finding[], shown: Finding | undefined): void {
  const keyOf = (finding?: Finding): string => `${finding?.isMistake} ${finding?.code}`;
  const groups = new Map<string, { first: number; count: number }>();
  findings.forEach((finding, first) => {
    if (!groups.has(keyOf(finding))) groups.set(keyOf(finding), { first, count: 0 });
    groups.get(keyOf(finding))!.count++;
  });
  const section = (isMistake: boolean): Node[] => {
    const buttons = [...groups]
      .filter(([, { first }]) => findings[first].isMistake === isMistake)
      .map(([name, { first, count }]) =>
        make(
          "button",
          { name, title: findings[first].code, onclick: () => pick(page, first) },
          `${describe(page, findings[first], false)} (${count})`,
        ),
      );
    return buttons.length > 0 ? [make("h3", {}, text(isMistake ? "mistakes" : "unfinished")), ...buttons] : [];
  };
  fill($("findings"), [[...groups], page.game.board.genre, lang()], () => [...section(true), ...section(false)]);
  for (const button of $("findings").querySelectorAll("button"))
    button.setAttribute("aria-pressed", `${button.name === keyOf(shown)}`);
}

export function renderVerdict(page: Page): void {
  const [state, findings] = judge(page);
  const place = placeOfShown(page, findings);
  const shown = findings.at(place);
  renderBoard(page, shown?.offence);
  renderList(page, findings, shown);

  const words = shown ? describe(page, shown, true) : page.game.board.variant === undefined ? "" : text("variant");
  $("status").dataset.state = state;
  // A verdict on the board would be taken for one on the text that could not be opened.
  $("status").hidden = page.notice?.isError ?? false;
  fill($("status"), [state, words, lang()], () => [
    make("strong", {}, text(state)),
    " ",
    make("span", { title: shown?.code ?? "" }, words),
  ]);
  $("stepper").hidden = findings.length < 2 || $("status").hidden;
  $("place").textContent = `${place + 1}/${findings.length}`;
  $("previous").onclick = () => pick(page, (place || findings.length) - 1);
  $("next").onclick = () => pick(page, (place + 1) % findings.length);
}

export function listenToVerdict(page: Page): void {
  $("live").onchange = () => page.changed();
  $("check").onclick = () => {
    page.view.showsVerdict = true;
    pick(page, undefined);
  };
}

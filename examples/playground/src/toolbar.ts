// The tools, the history's buttons, and the fields for setting a puzzle.
import { $, field, fill, make } from "./dom.js";
import { attempt } from "./notices.js";
import type { Page } from "./page.js";
import { lang, text, toolText } from "./texts.js";
import { isSettable } from "./tools.js";

export function renderToolbar(page: Page): void {
  const { game, tool, toolNames } = page;
  const { planes, cols, rows, genre } = game.board;
  const pick = (name: string): void => page.show(page.game, { ...page.view, tool: name });
  fill($("tools"), [genre, toolNames, lang()], () =>
    toolNames.map((name) =>
      make("button", { value: name, onclick: () => pick(name) }, toolText(name, planes[name]?.holds)),
    ),
  );
  for (const button of $("tools").querySelectorAll("button"))
    button.setAttribute("aria-pressed", `${button.value === tool.name}`);
  $("help").textContent = [
    text(`${tool.kind}Help`),
    page.isSetting && "arrows" in planes ? text("arrowHelp") : "",
    text("touchHelp"),
  ].join(" ");
  field("undo").disabled = !game.canTravel(-1);
  field("redo").disabled = !game.canTravel(1);

  $("setting").hidden = !isSettable(game.board);
  field("edit").checked = page.isSetting;
  // A size that has been typed stays until the board's own changes.
  if ($("size").dataset.shown !== `${genre} ${cols} ${rows}`)
    [field("cols").value, field("rows").value] = [`${cols}`, `${rows}`];
  $("size").dataset.shown = `${genre} ${cols} ${rows}`;
}

export function listenToToolbar(page: Page): void {
  const size = () => ({ cols: field("cols").valueAsNumber, rows: field("rows").valueAsNumber });
  const edit = (action: () => void) => (event: Event) => {
    event.preventDefault();
    void attempt(page, () => {
      action();
      page.changed();
    });
  };
  $("undo").onclick = edit(() => page.game.travel(-1));
  $("redo").onclick = edit(() => page.game.travel(1));
  $("clear").onclick = edit(() => page.game.clearAnswer());
  $("edit").onchange = edit(() => (page.view.isSetting = field("edit").checked));
  $("size").onsubmit = edit(() => page.game.resize(size()));
  $("blank").onclick = edit(() => {
    if (!$<HTMLFormElement>("size").reportValidity()) return;
    page.game.startBlank(size());
    page.view.isSetting = true;
  });
}

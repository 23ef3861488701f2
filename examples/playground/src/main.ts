import { PUZZLES } from "../samples.generated.js";
import { $ } from "./dom.js";
import type { Game } from "./game.js";
import { listenToKeys } from "./keyboard.js";
import { renderKeypad } from "./keypad.js";
import { attempt, renderNotice } from "./notices.js";
import { Page, freshView, type View } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { gameOf, listenToSharing, renderSharing } from "./sharing.js";
import { restore, restoreSettings, save } from "./storage.js";
import { lang, text, translate } from "./texts.js";
import { listenToToolbar, renderToolbar } from "./toolbar.js";
import { listenToVerdict, renderVerdict } from "./verdict.js";

const [FIRST_SAMPLE] = Object.values(PUZZLES);

function renderRules({ game: { board, checker } }: Page): void {
  const { genre } = checker;
  const flags = (genre.flags ?? []).filter(({ letter }) => board.flags.includes(letter));
  $("name").textContent = [genre.names[lang()], board.metadata?.author].filter(Boolean).join(" · ");
  $("rules").textContent = [genre, ...flags].map(({ description }) => description[lang()]).join(" ");
  document.title = `${genre.names[lang()]} · pencilcheck`;
}

async function stateOfAddress(): Promise<[Game, View]> {
  return (
    (await restore()) ?? [await gameOf(location.search.includes("/") ? location.search : FIRST_SAMPLE), freshView()]
  );
}

restoreSettings();
translate();
const first = stateOfAddress();
const page = new Page(
  await first.then(
    ([game]) => game,
    () => gameOf(FIRST_SAMPLE),
  ),
);

for (const render of [renderRules, renderToolbar, renderKeypad, renderVerdict, renderSharing, renderNotice])
  page.parts.push(() => render(page));
await attempt(page, async () => page.show(...(await first)));
// Only now, so that an address that could not be opened stays to be mended, and the last game is not lost to it.
const keep = (): void => void ($("unsaved").textContent = save(page) ? "" : text("unsaved"));
page.parts.push(keep);
if (!page.notice) keep();

for (const listen of [listenToPointer, listenToKeys, listenToToolbar, listenToVerdict, listenToSharing]) listen(page);
$("lang").onchange = () => {
  translate();
  page.render();
};
window.onpopstate = () => attempt(page, async () => page.show(...(await stateOfAddress())));
document.body.dataset.ready = "";

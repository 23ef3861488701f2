import { Game } from "./game.js";
import { Input, keypadOf, takesTyping } from "./input.js";
import { check, conflicts, createBoard, genres, message, parse, toFile, toUrl } from "./pencilcheck/index.js";
import { toSvg } from "./pencilcheck/svg.js";
import { MISTAKES, PUZZLES } from "./samples.generated.js";
import { textOf, toolTextOf } from "./texts.js";

const SETTABLE = "kuroclone";
/** Each edit redraws the whole picture. */
const LIMITS = { maxCells: 40_000 };

const $ = (id) => document.getElementById(id);
const lang = () => $("lang").value;
const text = (key) => textOf(key, lang());
const genreOf = (id) => genres.find((genre) => genre.id === id);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const page = {
  game: new Game(parse(PUZZLES[SETTABLE])),
  tool: "shading",
  /** The full verdict is shown on request, until the next edit. */
  showsVerdict: false,
  render,
  changed() {
    page.showsVerdict = false;
    render();
  },
};
const input = new Input($("board"), page);

function judge() {
  const { board } = page.game;
  const verdict = check(board, { all: true });
  if (verdict.complete) return { state: "complete", failures: [] };
  if (page.showsVerdict) return { state: "wrong", failures: verdict.failures };
  if (!$("live").checked || $("edit").checked) return { state: "unchecked", failures: [] };
  const failures = conflicts(board);
  return { state: failures.length > 0 ? "conflict" : "going", failures };
}

/** Buttons are rebuilt only when they change, so that they keep the focus. */
function renderButtons(bar, items, labelOf, onClick) {
  const labels = items.map(labelOf);
  if (bar.dataset.labels === `${items} ${labels}`) return;
  bar.dataset.labels = `${items} ${labels}`;
  bar.replaceChildren(
    ...items.map((item, i) => make("button", { value: item, onclick: () => onClick(item) }, labels[i])),
  );
}

function helpFor(plane) {
  if (!plane) return "noToolHelp";
  if (plane.on === "edges") return "edgeHelp";
  return !takesTyping(plane) ? "cellHelp" : plane.role === "clue" ? "clueHelp" : "typeHelp";
}

function renderTools() {
  const { board, past, future } = page.game;
  $("setting").hidden = board.genre !== SETTABLE;
  if ($("setting").hidden) $("edit").checked = false;
  const answers = Object.values(board.planes).filter(({ role }) => role === "answer");
  const tools = $("edit").checked ? ["walls", "numbers"] : answers.map(({ name }) => name);
  if (!tools.includes(page.tool)) [page.tool] = tools;
  const plane = board.planes[page.tool];
  renderButtons(
    $("tools"),
    tools,
    (tool) => toolTextOf(tool, lang()),
    (tool) => {
      page.tool = tool;
      render();
    },
  );
  for (const button of $("tools").children) button.setAttribute("aria-pressed", button.value === page.tool);
  renderButtons($("keypad"), keypadOf(plane), String, (key) => input.type(key));
  $("board").classList.toggle("typing", takesTyping(plane));
  $("help").textContent = text(helpFor(plane));
  $("undo").disabled = past.length === 0;
  $("redo").disabled = future.length === 0;
}

function renderBoard(failures) {
  const { board } = page.game;
  if (input.cursor.row >= board.rows || input.cursor.col >= board.cols) input.moveTo(0, 0);
  const { row, col } = input.cursor;
  // toSvg escapes all text, so its output is safe as markup.
  $("board").innerHTML = toSvg(board, { failures });
  const svg = $("board").firstChild;
  svg.insertAdjacentHTML(
    "beforeend",
    `<rect class="cursor" x="${40 * col + 2}" y="${40 * row + 2}" width="36" height="36"/>`,
  );
  svg.style.width = `clamp(${22 * board.cols}px, 100%, ${Math.max(Math.min(64, 620 / board.rows), 26) * (board.cols + 0.6)}px)`;
  $("position").textContent = `${text("position")}: ${row + 1}, ${col + 1}`;
}

function render() {
  const { board } = page.game;
  const genre = genreOf(board.genre);
  const { state, failures } = judge();
  renderTools();
  renderBoard(failures);
  const flags = (genre.flags ?? []).filter(({ letter }) => board.flags.includes(letter));
  $("name").textContent = [genre.names[lang()], board.metadata?.author].filter(Boolean).join(" · ");
  $("rules").textContent = [genre, ...flags].map(({ description }) => description[lang()]).join(" ");
  $("status").dataset.state = state;
  $("status").replaceChildren(
    make("strong", {}, text(state)),
    make(
      "ul",
      {},
      ...failures.map(({ code }) => make("li", { title: code }, message(code, { genre: genre.id, lang: lang() }))),
    ),
    board.variant === undefined ? "" : make("p", {}, text("variant")),
  );
  if (!$("size").contains(document.activeElement)) [$("cols").value, $("rows").value] = [board.cols, board.rows];
}

function translate() {
  document.documentElement.lang = lang();
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = text(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", text(element.dataset.label));
  $("source").placeholder = text("paste");
  const group = (key, samples, labelOf) =>
    make(
      "optgroup",
      { label: text(key) },
      ...Object.keys(samples).map((value) => make("option", { value }, labelOf(value))),
    );
  $("samples").replaceChildren(
    make("option", { value: "" }, text("samples")),
    group("puzzles", PUZZLES, (id) => genreOf(id).names[lang()]),
    group("mistakes", MISTAKES, (code) => `${code}: ${message(code, { genre: SETTABLE, lang: lang() })}`),
  );
  render();
}

function notify(state, words) {
  $("notice").dataset.state = state;
  $("notice").textContent = words;
}

/** A failure shows its cause, and the board stays as it is. */
async function attempt(action) {
  try {
    notify("done", (await action()) ?? "");
  } catch (error) {
    notify("error", error.message);
  }
}

function open(source, showsVerdict = false) {
  return attempt(() => {
    page.game.replace(parse(source, LIMITS));
    page.showsVerdict = showsVerdict;
    $("edit").checked = false;
    input.moveTo(0, 0);
    render();
  });
}

function copy(write) {
  return attempt(async () => {
    $("source").value = write(page.game.board);
    try {
      await navigator.clipboard.writeText($("source").value);
      return text("copied");
    } catch {
      $("source").select();
      return text("copyByHand");
    }
  });
}

const thenChanged = (action) => (event) => {
  event.preventDefault();
  action();
  page.changed();
};

$("lang").onchange = translate;
$("live").onchange = $("edit").onchange = page.changed;
$("undo").onclick = thenChanged(() => page.game.undo());
$("redo").onclick = thenChanged(() => page.game.redo());
$("clear").onclick = thenChanged(() => page.game.clearAnswer());
$("size").onsubmit = thenChanged(() => page.game.resize($("cols").valueAsNumber, $("rows").valueAsNumber));
$("blank").onclick = thenChanged(() => {
  if (!$("size").reportValidity()) return;
  page.game.replace(createBoard(SETTABLE, { cols: $("cols").valueAsNumber, rows: $("rows").valueAsNumber }));
  $("edit").checked = true;
});
$("check").onclick = () => {
  page.showsVerdict = true;
  render();
};
$("samples").onchange = ({ target: { value } }) => value && open(PUZZLES[value] ?? MISTAKES[value], value in MISTAKES);
$("load").onclick = () => open($("source").value);
$("source").onfocus = () => $("source").select();
$("source").onpaste = () => setTimeout(() => open($("source").value));
$("copy-link").onclick = () => copy(toUrl);
$("copy-file").onclick = () => copy(toFile);
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || event.target.matches("textarea, [type=number]"))
    return;
  event.preventDefault();
  $(key === "y" || event.shiftKey ? "redo" : "undo").click();
});

$("lang").value = navigator.language.startsWith("ja") ? "ja" : "en";
translate();
// The page takes the same query as puzz.link does.
if (location.search.includes("/")) await open(location.search);

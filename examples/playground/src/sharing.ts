// Opens samples and pasted puzzles, and copies links and files.
import { checkerFor, genreList } from "pencilcheck/lazy";
import { MISTAKES, PUZZLES } from "../samples.generated.js";
import { $, field, fill, make } from "./dom.js";
import { Game } from "./game.js";
import { attempt } from "./notices.js";
import { freshView, type Page, type View } from "./page.js";
import { startEntry } from "./storage.js";
import { lang, text, wordsOf } from "./texts.js";

/** Each edit redraws the whole picture. */
const MOST_CELLS = 40_000;

/** What the box holds: the board in one of its forms, or the player's own text. */
let boxed: "link" | "file" | "draft" = "link";
let latestOpening = 0;

export async function gameOf(source: string): Promise<Game> {
  const checker = await checkerFor(source);
  return new Game(checker, { steps: [checker.toJson(checker.parse(source, { maxCells: MOST_CELLS }))], present: 0 });
}

function open(page: Page, source: string, view?: Partial<View>): void {
  const opening = ++latestOpening;
  void attempt(page, async () => {
    const game = await gameOf(source);
    // A genre may be slow to load.
    if (opening !== latestOpening) return;
    boxed = "link";
    startEntry(game);
    page.show(game, { ...freshView(), ...view });
    // The list keeps the focus, so that its arrow keys go on to the next sample.
    if (document.activeElement !== $("samples")) $("board").focus({ preventScroll: true });
    $("play").scrollIntoView({ block: "nearest" });
  });
}

function openSample(page: Page, name: string): void {
  if (name in MISTAKES) open(page, MISTAKES[name].file, { showsVerdict: true, picked: name });
  else if (name) open(page, PUZZLES[name]);
}

function copy(page: Page, form: "link" | "file"): void {
  void attempt(page, async () => {
    const { checker, board } = page.game;
    field("source").value = (form === "link" ? checker.toUrl : checker.toFile)(board);
    boxed = form;
    try {
      await navigator.clipboard.writeText(field("source").value);
      page.notice = { isError: false, words: wordsOf("copied") };
    } catch {
      field("source").select();
      page.notice = { isError: false, words: wordsOf("copyByHand") };
    }
    page.render();
  });
}

/** Without case, accents, spaces or hyphens, and with hiragana as katakana. */
const folded = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 96));

function renderPicker({ game }: Page, file: string | undefined): void {
  const wanted = folded(field("search").value);
  const group = (
    key: "puzzles" | "mistakeSamples",
    samples: [value: string, label: string, ...others: string[]][],
  ): Node[] => {
    const rankOf = (names: string[]): number =>
      Math.min(...names.map((name) => (folded(name) === wanted ? 0 : folded(name).includes(wanted) ? 1 : 2)));
    const found = samples
      .filter((names) => rankOf(names) < 2)
      .sort((a, b) => rankOf(a) - rankOf(b) || a[1].localeCompare(b[1], lang()));
    return found.length > 0
      ? [make("optgroup", { label: text(key) }, ...found.map(([value, label]) => make("option", { value }, label)))]
      : [];
  };
  fill($("samples"), [wanted, lang()], () => {
    const groups = [
      ...group(
        "puzzles",
        genreList.map(({ id, names, aliases }) => [id, names[lang()], names.en, names.ja, ...aliases]),
      ),
      ...group(
        "mistakeSamples",
        Object.entries(MISTAKES).map(([code, words]) => [code, `${code}: ${words[lang()]}`]),
      ),
    ];
    return groups.length > 0 ? groups : [make("option", { value: "", disabled: true }, text("noMatch"))];
  });
  const { genre } = game.board;
  field("samples").value =
    Object.keys(MISTAKES).find((code) => MISTAKES[code].file === file) ??
    (PUZZLES[genre] === game.link ? genre : "none");
}

export function renderSharing(page: Page): void {
  const { checker, board, link } = page.game;
  let file: string | undefined;
  try {
    file = checker.toFile(board);
  } catch {
    // "Copy file" says why.
  }
  const shown = (boxed === "link" ? link : file) ?? "";
  if (boxed !== "draft" && field("source").value !== shown) field("source").value = shown;
  renderPicker(page, file);
}

export function listenToSharing(page: Page): void {
  const source = $<HTMLTextAreaElement>("source");
  $("search").oninput = () => renderSharing(page);
  $("search").onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) openSample(page, $<HTMLSelectElement>("samples").options[0].value);
  };
  $("samples").onchange = () => openSample(page, field("samples").value);
  source.oninput = () => (boxed = "draft");
  source.onfocus = () => boxed === "draft" || source.select();
  source.onpaste = (event) => {
    event.preventDefault();
    [source.value, boxed] = [event.clipboardData?.getData("text") ?? "", "draft"];
    open(page, source.value);
  };
  $("load").onclick = () => open(page, source.value);
  $("copy-link").onclick = () => copy(page, "link");
  $("copy-file").onclick = () => copy(page, "file");
}

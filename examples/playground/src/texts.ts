import { field } from "./dom.js";

export type Words = readonly [en: string, ja: string];

/** The page's own words, in English and Japanese. Names, rules and messages come from the library. */
const TEXTS = {
  tagline: [
    "Checks pencil puzzles as you play. Nothing leaves this page.",
    "ペンシルパズルを解きながら判定します。データは送信しません。",
  ],
  credit: [
    "The formats and failcodes are those of pzprjs, the engine behind puzz.link.",
    "ファイル形式とエラーコードは、puzz.link のエンジン pzprjs のものです。",
  ],
  tools: ["Tools", "道具"],
  keypad: ["Keypad", "入力キー"],
  board: ["Board", "盤面"],
  undo: ["Undo", "元に戻す"],
  redo: ["Redo", "やり直す"],
  clear: ["Clear answer", "解答を消す"],
  check: ["Check", "判定する"],
  live: ["Show conflicts as I play", "矛盾をすぐ表示する"],
  rules: ["Rules", "ルール"],
  open: ["Open and share", "開く・共有する"],
  samples: ["Samples", "例題"],
  search: ["Search the samples", "例題を検索"],
  noMatch: ["No sample has that name", "該当する例題がありません"],
  puzzles: ["Puzzles", "問題"],
  mistakeSamples: ["Kuroclone mistakes", "クロクローンの間違い例"],
  paste: ["Paste a puzz.link URL or a pzprv3 file", "puzz.link の URL か pzprv3 ファイルを貼り付けます"],
  load: ["Open", "開く"],
  copyLink: ["Copy link", "リンクをコピー"],
  copyFile: ["Copy file", "ファイルをコピー"],
  copied: ["Copied.", "コピーしました。"],
  copyByHand: ["Copy the text from the box.", "入力欄からコピーしてください。"],
  setting: ["Set a puzzle", "問題を作る"],
  edit: ["Edit the clues", "ヒントを編集する"],
  cols: ["Columns", "列"],
  rows: ["Rows", "行"],
  resize: ["Resize", "大きさを変える"],
  blank: ["New blank board", "白紙から作る"],
  complete: ["✓ Complete", "✓ 正解"],
  wrong: ["✗ Not correct yet", "✗ まだ正解ではありません"],
  conflict: ["! This cannot be finished as it stands", "! このままでは完成しません"],
  going: ["No conflicts so far", "ここまで矛盾はありません"],
  unchecked: ["Not checked yet", "まだ判定していません"],
  variant: ["The author added rules of their own, which are not checked.", "作者が加えた独自のルールは判定しません。"],
  position: ["Row, column", "行、列"],
  erase: ["Erase", "消す"],
  mistakes: ["Mistakes", "間違い"],
  unfinished: ["Unfinished, or not right yet", "未完成のところ"],
  numbers: ["Expected {0}, found {1}.", "必要な数は {0}、現在は {1} です。"],
  previous: ["Previous offence", "前の箇所"],
  next: ["Next offence", "次の箇所"],
  noClues: [
    "This puzzle has no clues. If it should, its link may be cut off.",
    "この問題にはヒントがありません。リンクが途中で切れている可能性があります。",
  ],
  failed: [
    "That did not work. Check the connection, and reload the page.",
    "うまくいきませんでした。接続を確かめて、ページを読み込み直してください。",
  ],
  unsaved: [
    "This browser does not keep the board, so a reload will lose it.",
    "このブラウザには盤面を保存できません。読み込み直すと失われます。",
  ],
  paintHelp: [
    "Click, tap or drag to step through the marks; right-click goes backwards. Keys: arrows move, Space marks.",
    "クリック、タップ、ドラッグで印が順に変わり、右クリックで逆順になります。キー: 矢印で移動、スペースで入力。",
  ],
  acrossHelp: [
    "Drag from cell to cell to draw. Click or tap an edge to step through its marks. Keys: arrows move, Shift and an arrow draws.",
    "マスからマスへドラッグして線を引きます。辺のクリックかタップで印が変わります。キー: 矢印で移動、Shift+矢印で線。",
  ],
  alongHelp: [
    "Drag from corner to corner to draw. Click or tap an edge to step through its marks. Keys: arrows move, Shift and an arrow marks that side.",
    "角から角へドラッグして線を引きます。辺のクリックかタップで印が変わります。キー: 矢印で移動、Shift+矢印でその辺に入力。",
  ],
  typeHelp: [
    "Click or tap a cell, then type or use the keypad. Keys: arrows move, Delete erases.",
    "マスをクリックかタップし、キーか入力キーで書き込みます。キー: 矢印で移動、Delete で消去。",
  ],
  segmentsHelp: [
    "Drag from point to point, or click or tap one and then the other. Doing it again erases. Keys: arrows move, Space picks a point.",
    "点から点へドラッグするか、2つの点を順にクリックかタップします。もう一度で消えます。キー: 矢印で移動、スペースで点を選択。",
  ],
  arrowHelp: ["Shift and an arrow key points a clue.", "Shift+矢印でヒントの向きを決めます。"],
  touchHelp: [
    "By touch: pinch to zoom. Where the board does not fit, swipe to scroll, and hold for a moment before you drag to draw.",
    "タッチ操作: ピンチで拡大。盤面が収まらないときはスワイプでスクロールし、少し長押ししてからドラッグすると描けます。",
  ],
} satisfies Record<string, Words>;

/** By the name of a plane, or else by what it holds. */
const TOOLS: Partial<Record<string, Words>> = {
  shading: ["Shade", "黒マス"],
  lights: ["Lights", "明かり"],
  stars: ["Stars", "星"],
  tents: ["Tents", "テント"],
  slashes: ["Diagonals", "斜めの線"],
  triangles: ["Triangles", "三角形"],
  pins: ["Pins", "ピン"],
  tips: ["Tips", "芯"],
  lines: ["Line", "線"],
  fences: ["Line", "線"],
  segments: ["Line", "線"],
  borders: ["Walls", "境界線"],
  walls: ["Walls", "境界線"],
  entries: ["Write", "記入"],
  numbers: ["Numbers", "数字"],
  letters: ["Letters", "文字"],
  arrows: ["Arrows", "矢印"],
  pearls: ["Circles", "丸"],
  circles: ["Circles", "丸"],
  holes: ["Blocks", "ブロック"],
};

type Key = keyof typeof TEXTS;

export const lang = (): "en" | "ja" => (field("lang").value === "ja" ? "ja" : "en");
export const wordsOf = (key: Key): Words => TEXTS[key];
export const inLanguage = (words: Words): string => words[+(lang() === "ja")];

export const text = (key: Key, ...numbers: number[]): string =>
  inLanguage(TEXTS[key]).replace(/\{(\d)\}/g, (_, place: string) => `${numbers[+place]}`);

export const toolText = (name: string, holds = ""): string =>
  inLanguage(TOOLS[name] ?? [name[0].toUpperCase() + name.slice(1), TOOLS[holds]?.[1] ?? "記号"]);

/** Words the parts of the page that never change otherwise. */
export function translate(): void {
  document.documentElement.lang = lang();
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
    element.textContent = text(element.dataset.text as Key);
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", text(element.dataset.label as Key));
    if (element.matches("input, textarea")) element.setAttribute("placeholder", text(element.dataset.label as Key));
  }
}

// Tells what an action has done, or why it failed. The library's errors are English, but have a code and a place.
import { PuzzleFormatError, type FormatErrorCode } from "pencilcheck/core";
import { $ } from "./dom.js";
import type { Page } from "./page.js";
import { inLanguage, wordsOf, type Words } from "./texts.js";

const CAUSES: Record<FormatErrorCode, string> = {
  "not-a-puzzle": "puzz.link の URL も pzprv3 ファイルも見つかりません",
  "unsupported-format": "この形式には対応していません。puzz.link の URL か pzprv3 ファイルを使ってください",
  "unknown-genre": "対応していないパズルの種類です",
  "unknown-version": "対応していない版のファイルです",
  "unknown-flag": "不明なルールの指定があります",
  "bad-size": "盤面の大きさがないか、このパズルでは使えない大きさです",
  "too-large": "盤面かデータが大きすぎます",
  "cut-off": "データが途中で切れています",
  "bad-row": "行の長さが盤面と合いません",
  "bad-token": "読めない文字や値があります",
  "extra-data": "盤面の後に余分なデータがあります。問題は1つずつ開いてください",
  "bad-answer": "解答を読めません",
  "bad-board": "盤面に正しくない値があります",
  "cannot-write": "この形式では表せないものが盤面にあります",
};

function inJapanese({ code, message, line, position, row, column, genre, suggestion }: PuzzleFormatError): string {
  const place = [
    line && `${line}行目`,
    position && `${position}文字目`,
    row && `盤面の${row}行`,
    column && `${column}列`,
  ]
    .filter(Boolean)
    .join("");
  const culprit =
    genre ?? (/^(bad-token|unknown-flag|extra-data)$/.test(code) ? /"(.+?)"/.exec(message)?.[1] : undefined);
  const nearest = suggestion ? `近い名前は「${suggestion}」です。` : "";
  return `${place && `${place}: `}${CAUSES[code]}${culprit ? `（${culprit.slice(0, 40)}）` : ""}。${nearest}`;
}

function wordsFor(error: unknown): Words {
  if (error instanceof PuzzleFormatError) return [error.message, inJapanese(error)];
  const [en, ja] = wordsOf("failed");
  return [`${en} (${String(error)})`, ja];
}

/** A failure shows its cause, and the board stays as it was. */
export async function attempt(page: Page, action: () => void | Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    page.game.revert();
    page.notice = { isError: true, words: wordsFor(error) };
    page.render();
  }
}

export function renderNotice({ notice, game, isSetting }: Page): void {
  const words = notice?.words ?? (isSetting || game.hasClues ? undefined : wordsOf("noClues"));
  $("notice").dataset.state = notice?.isError ? "error" : "done";
  const shown = words ? inLanguage(words) : "";
  if ($("notice").textContent !== shown) $("notice").textContent = shown;
}

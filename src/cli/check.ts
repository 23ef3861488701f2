import { PuzzleFormatError, printable } from "../board/errors.js";
import { check, message, parse, type Answer, type Board, type Verdict } from "../index.js";
import { Exit, causeOf, complain, noteExit } from "./exit.js";
import { filesOf, readFile, readPuzzle } from "./inputs.js";
import { print } from "./output.js";
import { textOf } from "../text/board.js";

export interface CheckFlags {
  answer?: string;
  all?: boolean;
  lang: "en" | "ja";
  json?: boolean;
  maxCells?: number;
}

const VARIANT_NOTES = {
  en: "The author added rules of their own, which were not checked",
  ja: "作者が加えた独自のルールは判定していません",
};

function describe(source: string, verdict: Verdict, board: () => Board, { lang }: CheckFlags): string {
  const { genre, failures, variant } = verdict;
  const name = printable(source.length > 200 ? `${source.slice(0, 200)}…` : source);
  const lines = verdict.complete ? [`${name}: complete. ${message(null, { lang })}`] : [];
  const shown = failures.length > 0 ? board() : undefined;
  for (const failure of failures) {
    lines.push(
      `${name}: ${failure.code}. ${message(failure.code, { genre, lang })}`,
      textOf(shown!, { failures: [failure] }, true),
    );
  }
  if (variant !== undefined) lines.push(`${name}: variant. ${VARIANT_NOTES[lang]} (v:${printable(variant)}).`);
  return lines.join("\n");
}

export async function runCheck(sources: string[], flags: CheckFlags): Promise<void> {
  const { all, maxCells, lang } = flags;
  const printJson = (value: object): void => void print(`${printable(JSON.stringify(value))}\n`);
  const refuse = (source: string, error: unknown): void => {
    if (!flags.json) return complain(`${source.slice(0, 200)}: ${causeOf(error)}`);
    const place = error instanceof PuzzleFormatError ? { ...error, name: undefined } : { code: "unreadable" };
    printJson({ source, error: causeOf(error), ...place });
    noteExit(Exit.unreadable);
  };

  let answer: Answer | undefined;
  try {
    if (flags.answer !== undefined) answer = await readFile(flags.answer, maxCells);
  } catch (error) {
    return refuse(flags.answer!, error);
  }

  async function checkOne(source: string): Promise<void> {
    const puzzle = await readPuzzle(source, maxCells);
    const verdict = check(puzzle, { answer, all, maxCells });
    noteExit(verdict.complete ? Exit.complete : Exit.wrong);
    if (flags.json)
      printJson({ source, ...verdict, message: message(verdict.failcode, { genre: verdict.genre, lang }) });
    else print(`${describe(source, verdict, () => parse(puzzle, { answer, maxCells }), flags)}\n`);
  }

  for (const argument of sources) {
    try {
      const files = [...filesOf(argument)];
      if (files.length === 0) throw new Error("the folder holds no file");
      for (const file of files) await checkOne(file).catch((error: unknown) => refuse(file, error));
    } catch (error) {
      refuse(argument, error);
    }
  }
}

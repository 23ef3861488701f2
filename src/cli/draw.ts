import { writeFile } from "node:fs/promises";
import { blankOf } from "../board/board.js";
import { check, parse, toText } from "../index.js";
import { toSvg } from "../svg/index.js";
import { causeOf, complain } from "./exit.js";
import { readFile, readPuzzle } from "./inputs.js";
import { print } from "./output.js";

export interface DrawFlags {
  answer?: string;
  all?: boolean;
  marks: boolean;
  text?: boolean;
  output?: string;
  maxCells?: number;
}

export async function runDraw(
  source: string,
  { answer: answerFile, all, marks, text, output, maxCells }: DrawFlags,
): Promise<void> {
  let subject = answerFile;
  try {
    const answer = answerFile === undefined ? undefined : await readFile(answerFile, maxCells);
    subject = source;
    const puzzle = await readPuzzle(source, maxCells);
    const board = parse(puzzle, { answer, maxCells });
    // A puzzle with no answer yet is not a wrong answer.
    const isAnswered =
      board.segments?.length ||
      Object.values(board.planes).some(
        (plane) => plane.role === "answer" && plane.values.some((value) => value !== blankOf(plane)),
      );
    const failures = marks && isAnswered ? check(puzzle, { answer, all, maxCells }).failures : [];
    const picture = `${(text ? toText : toSvg)(board, { failures })}\n`;
    subject = output;
    if (output === undefined || output === "-") print(picture);
    else await writeFile(output, picture);
  } catch (error) {
    complain(`${subject?.slice(0, 200)}: ${causeOf(error)}`);
  }
}

// The sections that several genres' files share.
import { Clue, Mark, type Plane } from "../board/board.js";
import { arrows, borders, entries, lines, numbers, pencil, pencilLines, shading, walls } from "../board/planes.js";
import { CANDIDATES } from "./candidates.js";
import { fileGrid, tokenList, tokenTable, wholeNumber, type GridOptions, type Notation } from "./file-grid.js";
import type { FileSection } from "./format.js";

/** "." is blank and "-" a question mark. */
export function readClue(token: string): number {
  return token === "." ? Clue.none : token === "-" ? Clue.unknown : wholeNumber(token);
}

export function writeClue(clue: number): string {
  return clue === Clue.none ? "." : clue === Clue.unknown ? "-" : String(clue);
}

/** Numbers and question marks; also letters, by their number. */
export function fileNumbers(plane: Plane = numbers): FileSection {
  return fileGrid([plane], { read: (token) => [readClue(token)], write: ([clue]) => writeClue(clue) });
}

/** `#` is shaded and `+` marked unshaded. */
export function fileShading(): FileSection {
  return fileGrid([shading], tokenList(". # +"));
}

interface CluesAndMarksOptions {
  /** The `Mark` that a clue's cell has without saying. */
  implied?: number;
  read?: typeof readClue;
  write?: typeof writeClue;
}

/** Clues and marks in one grid, so a clue's cell holds no mark. */
export function fileCluesAndMarks(
  cluePlane: Plane,
  markPlane: Plane = shading,
  { implied = Mark.ruledOut, read = readClue, write = writeClue }: CluesAndMarksOptions = {},
): FileSection {
  return fileGrid([cluePlane, markPlane], {
    read: (token) => (token === "#" || token === "+" ? [Clue.none, token === "#" ? 1 : 2] : [read(token), Mark.open]),
    write: ([clue, mark]) => (clue === Clue.none ? ".#+"[mark] : write(clue)),
    simplify: ([clue, mark]) => [clue, clue !== Clue.none && mark === implied ? Mark.open : mark],
  });
}

/** "<direction>,<number>", and `#` for `Clue.empty` where the plane of numbers allows that. */
export function fileArrowNumbers(numberPlane: Plane = numbers, arrowPlane: Plane = arrows): FileSection {
  return fileGrid([numberPlane, arrowPlane], {
    read(token) {
      if (token === "." || token === "#") return [token === "." ? Clue.none : Clue.empty, 0];
      const parts = /^(\d),(-|\d+)$/.exec(token);
      return parts ? [readClue(parts[2]), Number(parts[1])] : undefined;
    },
    write: ([clue, arrow]) => (clue === Clue.none ? "." : clue === Clue.empty ? "#" : `${arrow},${writeClue(clue)}`),
  });
}

/** The player's numbers, pencil marks and candidates. */
export function fileEntries(plane: Plane = entries): FileSection {
  const marks = [".", "+", "-", "=", "%", "c"];
  const notation: Notation = {
    read: (token) => (marks.includes(token) ? [Clue.none, marks.indexOf(token)] : [wholeNumber(token), 0]),
    write: ([entry, mark]) => (entry === Clue.none ? marks[mark] : String(entry)),
  };
  return fileGrid([plane, pencil], notation, { suffix: CANDIDATES });
}

/** Pencil marks as digits. */
export function filePencil(): FileSection {
  return fileGrid([pencil], tokenList("0 1 2 3 4"));
}

/** The given walls, edge by edge. */
export function fileWalls(): FileSection {
  return fileGrid([walls], tokenList("0 1"));
}

/** The walls that the player drew. */
export function fileBorders(options?: GridOptions): FileSection {
  return fileGrid([borders], tokenList("0 1 -1 2"), options);
}

/** The player's walls, with `X` for given ones. A file that lacks its answer lacks these too. */
export function fileWallsAndBorders(): FileSection {
  const tokens = { "0": [0, 0], "1": [0, 1], "-1": [0, 2], "2": [0, 3], X: [1, 0], "-X": [1, 2] };
  const simplify = ([wall, border]: readonly number[]): number[] => [wall, wall ? border & Mark.ruledOut : border];
  return fileGrid([walls, borders], { ...tokenTable(tokens), simplify }, { role: "answer" });
}

/** Lines and crosses: between cells or, for fences, along the edges and the frame. */
export function fileLines(plane: Plane = lines): FileSection {
  return fileGrid([plane], tokenList("0 1 -1"), { optional: plane.role === "note", frame: plane.holds === "fences" });
}

/** Lines that the player drew as an aid, if there are any. */
export function filePencilLines(): FileSection {
  return fileLines(pencilLines);
}

/** A section that files have had since a version. Earlier ones have `older` in its place, or nothing. */
export function since(version: number, current: FileSection, older?: FileSection): FileSection {
  return {
    planes: current.planes,
    role: current.role,
    read: (input) => (input.version >= version ? current : older)?.read(input),
    write: (scene) => current.write(scene),
  };
}

/** A line that is there when a flag is on. With `orBlankLine`, an empty line stands in for it. */
export function fileFlag(letter: string, { line = letter, orBlankLine = false } = {}): FileSection {
  return {
    planes: [],
    role: "note",
    read(input) {
      if (input.text.peek() !== line.charCodeAt(0) || input.peekLine() !== line) return;
      input.takeLine(line);
      input.scene.extras.flags.push(letter);
    },
    write: (scene) => (scene.extras.flags.includes(letter) ? `${line}\n` : orBlankLine ? "\n" : ""),
  };
}

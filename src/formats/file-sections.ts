// The sections that several genres' files share.
import { Mark, type Plane } from "../board/board.js";
import { mayLieOnFrame } from "../board/geometry.js";
import { arrows, borders, entries, lines, numbers, pencil, pencilLines, shading, walls } from "../board/planes.js";
import { CANDIDATES } from "./candidates.js";
import { choice, decimal, implied, table } from "./codes.js";
import { tokens, type GridOptions } from "./file-grid.js";
import type { FileSection } from "./format.js";
import { arrowToken, clueToken } from "./number-codes.js";

/** Numbers and question marks; also letters, by their number. */
export function fileNumbers(plane: Plane = numbers): FileSection {
  return tokens(choice(".", clueToken(plane)));
}

/** `#` is shaded and `+` marked unshaded. */
export function fileShading(): FileSection {
  return tokens(table(shading, ". # +"));
}

/** "<direction>,<number>", and `#` for `Clue.empty` where the plane of numbers allows that. */
export function fileArrowNumbers(numberPlane: Plane = numbers, arrowPlane: Plane = arrows): FileSection {
  return tokens(choice(".", arrowToken(numberPlane, arrowPlane)));
}

/** The player's numbers, pencil marks and candidates. */
export function fileEntries(plane: Plane = entries): FileSection {
  return tokens(choice(decimal(plane), table(pencil, ". + - = % c")), { suffix: CANDIDATES });
}

/** Pencil marks as digits. */
export function filePencil(): FileSection {
  return tokens(table(pencil, "0 1 2 3 4"));
}

/** The given walls, edge by edge. */
export function fileWalls(): FileSection {
  return tokens(table(walls, "0 1"));
}

/** The walls that the player drew. */
export function fileBorders(options?: GridOptions): FileSection {
  return tokens(table(borders, "0 1 -1 2"), options);
}

/** The player's walls, with `X` for given ones. A file that lacks its answer lacks these too. */
export function fileWallsAndBorders(): FileSection {
  const simplify = ([wall, border]: readonly number[]): number[] => [wall, wall ? border & Mark.ruledOut : border];
  const given = [implied(walls, 1), table(borders, { X: Mark.open, "-X": Mark.ruledOut })];
  return tokens(choice(given, table(borders, "0 1 -1 2")), { role: "answer", simplify });
}

/** Lines and crosses: between cells or, for fences, along the edges and the frame. */
export function fileLines(plane: Plane = lines): FileSection {
  return tokens(table(plane, "0 1 -1"), { optional: plane.role === "note", frame: mayLieOnFrame(plane) });
}

/** Lines that the player drew as an aid, if there are any. */
export function filePencilLines(): FileSection {
  return fileLines(pencilLines);
}

/** A section with some of its members replaced. A grid of `tokens` cannot be spread to that end. */
export function amended(section: FileSection, changes: Partial<FileSection>): FileSection {
  const { planes, role } = section;
  return { planes, role, read: (input) => section.read(input), write: (scene) => section.write(scene), ...changes };
}

/** A section that files have had since a version. Earlier ones have `older` in its place, or nothing. */
export function since(version: number, current: FileSection, older?: FileSection): FileSection {
  return amended(current, { read: (input) => (input.version >= version ? current : older)?.read(input) });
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

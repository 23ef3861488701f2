// What each place of a board shows, with its planes told apart.
import { isWide, type Board, type BoardPlane, type Plane } from "../board/board.js";
import { printable } from "../board/errors.js";
import { spellerOf } from "./glyphs.js";

/** Pairs of characters on one edge that have a character of their own. */
const MERGED: Readonly<Record<string, string>> = { "|═": "╪", "-║": "╫", ":|": "‖", "·-": "=" };
const HEAVY: Readonly<Record<string, string>> = { "|": "┃", "-": "━" };

/** Enough of a plane's values to show whether it looks like another. */
function samplesOf(plane: Plane): number[] {
  const values = Array.from({ length: 19 }, (_, i) => i - 3);
  return values.filter((value) => value >= plane.min && value <= plane.max && (value !== 0 || isWide(plane)));
}

/** The planes of one kind of place, without the notes, and the clues first. */
export class Places {
  readonly planes: BoardPlane[];
  /** What the reader needs to tell them apart. */
  readonly legend: string[] = [];
  private readonly spellers: ReturnType<typeof spellerOf>[];
  private readonly tags: string[];
  /** The player draws walls too, so given ones are heavy. */
  private readonly isHeavy: boolean[];

  constructor(board: Board, on: Plane["on"]) {
    const all = Object.values(board.planes).filter((plane) => plane.on === on);
    const planes = (this.planes = ["clue", "answer"].flatMap((role) => all.filter((plane) => plane.role === role)));
    this.spellers = planes.map(spellerOf);
    const samples = planes.map((plane, i) =>
      samplesOf(plane)
        .filter(
          (value) =>
            plane.values.includes(value) || !plane.look || (plane.look.glyphs[value] ?? plane.look.glyphs["*"]),
        )
        .map((value) => this.spellers[i](value)),
    );
    const rivalsOf = (i: number, part: "text" | "wall"): BoardPlane[] =>
      planes.filter(
        (_, k) =>
          k !== i && samples[i].some((one) => one[part] && samples[k].some((other) => other[part] === one[part])),
      );
    this.isHeavy = planes.map(({ role }, i) => role === "clue" && rivalsOf(i, "wall").length > 0);
    this.tags = planes.map(({ name, role }, i) => {
      const rivals = rivalsOf(i, "text");
      const peers = rivals.filter((rival) => rival.role === role);
      if (peers.length === 0) return role === "answer" && rivals.length > 0 && on !== "edges" ? "=" : "";
      if (on === "edges" && samples[i].every(({ text }) => /^x?$/.test(text))) return "";
      return printable(peers.some((peer) => peer.name[0] === name[0]) ? name : name[0]);
    });
    planes.forEach(({ name, values }, i) => {
      if (this.tags[i]) this.legend.push(`${this.tags[i]} before ${printable(name)}`);
      if (this.isHeavy[i] && values.some(Boolean)) this.legend.push(`┃ ━ given ${printable(name)}`);
    });
  }

  /** What a place shows, apart from its walls. */
  textAt(index: number, isHorizontal = false): string {
    let all = "";
    for (let i = 0; i < this.planes.length; i++) {
      const { text } = this.spellers[i](this.planes[i].values[index], isHorizontal);
      const tag = /^[═║]$/.test(text) ? "" : this.tags[i];
      // Two numbers must not run into each other.
      if (text) all += (tag || (/\w$/.test(all) && /^\w/.test(text) ? "/" : "")) + text;
    }
    return all;
  }

  wallAt(edge: number, isHorizontal: boolean): string {
    let all = "";
    for (let i = 0; i < this.planes.length; i++) {
      const { wall } = this.spellers[i](this.planes[i].values[edge], isHorizontal);
      all += (this.isHeavy[i] && HEAVY[wall]) || wall;
    }
    return MERGED[all] ?? all;
  }

  /** An edge's wall and what crosses it. */
  edgeAt(edge: number, isHorizontal: boolean): string {
    const all = this.wallAt(edge, isHorizontal) + this.textAt(edge, isHorizontal);
    return MERGED[all] ?? all;
  }
}

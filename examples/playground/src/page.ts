// What the page shows. Its parts read this, change it, and then call `render` or `changed`.
import type { Game } from "./game.js";
import { clamped, indexIn, type Spot } from "./places.js";
import type { Words } from "./texts.js";
import { Tool, isSettable, toolNames } from "./tools.js";

/** All that belongs to one puzzle, besides its board and its history. */
export interface View {
  tool?: string;
  cursor: Spot;
  isSetting: boolean;
  /** The full verdict is shown on request, until the next edit. */
  showsVerdict: boolean;
  /** Which offence is marked, if the player has picked one; or the code of one. */
  picked?: number | string;
}

export const freshView = (): View => ({ cursor: { row: 0, col: 0 }, isSetting: false, showsVerdict: false });

export class Page {
  view = freshView();
  /** The corner at which a segment has been begun. */
  anchor: Spot | undefined;
  notice: { isError: boolean; words: Words } | undefined;
  readonly parts: (() => void)[] = [];

  constructor(public game: Game) {}

  get isSetting(): boolean {
    return this.view.isSetting && isSettable(this.game.board);
  }

  get toolNames(): string[] {
    return toolNames(this.game.board, this.isSetting);
  }

  get tool(): Tool {
    return new Tool(this.game, this.toolNames.find((name) => name === this.view.tool) ?? this.toolNames[0]);
  }

  get cursor(): Spot {
    return clamped(this.tool.grid, this.view.cursor);
  }

  get cursorIndex(): number {
    return indexIn(this.tool.grid, this.cursor);
  }

  render(): void {
    for (const render of this.parts) render();
  }

  show(game: Game, view: View): void {
    Object.assign(this, { game, view, anchor: undefined, notice: undefined });
    this.render();
  }

  /** Makes one step of the history of all edits since the last. */
  changed(): void {
    this.game.commit();
    this.show(this.game, { ...this.view, showsVerdict: false, picked: undefined });
  }

  /** Begins a segment at a corner, or ends it there. */
  touchCorner(corner: Spot): void {
    const [from, to] = [this.anchor ?? corner, corner].map((spot) => indexIn(this.tool.grid, spot));
    this.anchor = this.anchor ? undefined : corner;
    if (from === to) return this.render();
    this.game.toggleSegment(from, to);
    this.changed();
  }
}

const COMMA = 44;
const SEMICOLON = 59;
const ZERO = 48;

/** Takes a move apart at its commas and semicolons. Splitting it would take longer than playing it. */
export class Words {
  private text = "";
  private at = 0;
  /** Whether the present action has another word. */
  hasMore = false;

  start(move: string): void {
    this.text = move;
    this.at = 0;
  }

  get hasAction(): boolean {
    return this.at < this.text.length;
  }

  /** Passes over words, with their comma, if they come next. */
  skip(words: string): boolean {
    const { text, at } = this;
    for (let i = 0; i < words.length; i++)
      if (at + i === text.length || text.charCodeAt(at + i) !== words.charCodeAt(i)) return false;
    this.endAt(at + words.length - 1);
    return true;
  }

  /** Without the spaces around it, unless it is the space bar. */
  take(): string {
    const { text, at } = this;
    let end = at;
    while (!this.isEnd(end)) end++;
    this.endAt(end);
    const word = text.slice(at, end);
    return word.trim() || word;
  }

  /** Takes the next word if it is nothing but digits, and else gives -1. */
  takeWhole(): number {
    const { text, at } = this;
    let end = at;
    let value = 0;
    for (; !this.isEnd(end); end++) {
      const digit = text.charCodeAt(end) - ZERO;
      if (digit >>> 0 > 9 || end > at + 8) return -1;
      value = 10 * value + digit;
    }
    if (end === at) return -1;
    this.endAt(end);
    return value;
  }

  private isEnd(at: number): boolean {
    const char = at < this.text.length ? this.text.charCodeAt(at) : SEMICOLON;
    return char === COMMA || char === SEMICOLON;
  }

  private endAt(end: number): void {
    this.hasMore = end < this.text.length && this.text.charCodeAt(end) === COMMA;
    this.at = end + 1;
  }
}

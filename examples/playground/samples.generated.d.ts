/** By its id, the link of a puzzle of each genre. The first is the one that the page opens with. */
export const PUZZLES: Record<string, string>;

/** By a failcode of that first genre: a file that fails with it, and its message. */
export const MISTAKES: Record<string, { file: string; en: string; ja: string }>;

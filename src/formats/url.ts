// The envelope of a puzz.link URL: genre, variant, flags and size, then the sections in order.
import { quote } from "../board/errors.js";
import { requireSize } from "../board/limits.js";
import { Scene } from "../engine/scene.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import type { LinkText } from "./locate.js";
import { UrlInput, urlError } from "./url-input.js";

/**
 * Published links have stray characters after their data, which pzprjs ignores too. But data that
 * ends in the middle of an ellipsis, or of a word on a later line, has most likely been cut off.
 */
function ranIntoOtherText(wrapped: string, unread: number): boolean {
  let end = wrapped.length;
  while (unread > 0) if (wrapped[--end] !== "\n") unread--;
  const around = wrapped.slice(end - 1, end + 1);
  return around === ".." || (wrapped.lastIndexOf("\n", end) >= 0 && /^.\w/.test(around));
}

export function readUrl<F extends Format>(link: LinkText, find: FindFormat<F>, maxCells: number): Loaded<F> {
  const { restIndex } = link;
  const rest = link.rest.replaceAll("\n", "");
  const format = find(link.genre);
  if (!format) throw urlError("unknown-genre", `unknown genre ${quote(link.genre)}`, link.genreIndex);
  // Only punctuation, such as a sentence's full stop, may stand in for the slash after the size.
  const envelope = /^(?:([a-z]+)\/)?(-?\d+)\/(-?\d+)(?:\/|\W*$)/i.exec(rest);
  if (!envelope)
    throw urlError("bad-size", `the URL has no board size: expected columns/rows, found ${quote(rest)}`, restIndex);
  const [head, letters = ""] = envelope;
  const flags = format.flags?.map(({ letter }) => letter) ?? [];
  for (const letter of letters) {
    if (flags.includes(letter) || format.urlOnlyFlags?.includes(letter)) continue;
    throw urlError(
      "unknown-flag",
      `unknown flag ${quote(letter)} for ${format.id}`,
      restIndex + letters.indexOf(letter),
    );
  }
  const cols = Number(envelope[2]);
  const rows = Number(envelope[3]);
  const position = restIndex + (letters ? letters.length + 2 : 1);
  requireSize({ cols, rows }, maxCells, format.square, () => ({ position }));

  const scene = new Scene(
    format.planes,
    cols,
    rows,
    { flags: flags.filter((letter) => letters.includes(letter)) },
    true,
  );
  const data = rest.slice(head.length);
  if (/[^/]/.test(data)) {
    const input = new UrlInput(scene, letters, data.endsWith("/") ? data.slice(0, -1) : data, restIndex + head.length);
    for (const section of format.url) section.read(input);
    if (ranIntoOtherText(link.rest, input.rest.length + +data.endsWith("/"))) {
      throw input.error("cut-off", "the URL seems cut off: only the text after it completes its data");
    }
  } else if (link.isFollowed || rest !== link.rest) {
    throw urlError("cut-off", "the URL stops after its size, though text follows", restIndex + rest.length);
  }
  format.fillDefaults?.(scene);
  return { format, scene };
}

export function writeUrl(format: Format, scene: Scene): string {
  const { variant, flags } = scene.extras;
  const data = format.url.map((section) => section.write(scene)).join("");
  const parts = [
    format.urlId ?? format.id,
    ...(variant === undefined ? [] : [`v:${variant}`]),
    ...(flags.length ? [flags.join("")] : []),
    scene.cols,
    scene.rows,
    // Chat programs cut punctuation off the end of a link, so a slash guards it.
    /[a-z\d]/i.test(data.slice(-1)) ? data : `${data}/`,
  ];
  return `https://puzz.link/p?${parts.join("/")}`;
}

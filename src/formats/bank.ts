// A bank of pieces. A piece's code is its width and height in base 36, then its bits five to a character.
import { quote } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";
import { fileBank, readPieces, type PieceKind } from "./bank-lists.js";
import { wholeNumber } from "./file-grid.js";
import type { FileInput } from "./file-input.js";
import type { FileSection, UrlSection } from "./format.js";
import { digitOf, type UrlInput } from "./url-input.js";

const MAX_SIDE = 35;
const LONGEST_PIECE = 3 + MAX_SIDE ** 2;

/** Every check of a board goes through its bank, and banks repeat. */
const knownIds = /* @__PURE__ */ new Set<unknown>();

function isPiece(id: unknown): boolean {
  if (knownIds.has(id)) return true;
  if (typeof id !== "string" || !/^[1-9]\d?:[01]+$/.test(id)) return false;
  const width = parseInt(id);
  const height = (id.length - id.indexOf(":") - 1) / width;
  const fits = Number.isInteger(height) && width <= MAX_SIDE && height <= MAX_SIDE;
  if (fits && id.length < 40 && knownIds.size < 4096) knownIds.add(id);
  return fits;
}

function decodePiece(code: string): string | undefined {
  if (!/^[1-9a-z]{2}[\da-v]*$/.test(code)) return isPiece(code) ? code : undefined;
  const area = digitOf(code[0]) * digitOf(code[1]);
  if (code.length > 2 + Math.ceil(area / 5)) return undefined;
  let bits = "";
  for (let i = 2; i < code.length; i++) bits += (32 + digitOf(code[i])).toString(2).slice(1);
  return `${digitOf(code[0])}:${bits.padEnd(area, "0").slice(0, area)}`;
}

function encodePiece(id: string): string {
  const [width, bits] = id.split(":");
  const packed = bits.replace(/.{1,5}/g, (group) => parseInt(group.padEnd(5, "0"), 2).toString(32));
  return (+width).toString(36) + (bits.length / +width).toString(36) + (packed.replace(/0+$/, "") || "0");
}

/** A code leaves out its last zeros, so only a blank bottom row or right column shows that it was cut. */
function seemsCut(code: string): boolean {
  const [width, bits] = decodePiece(code)!.split(":");
  if (code.includes(":") || code.length === 2 + Math.ceil(bits.length / 5) || code.slice(2) === "0") return false;
  return (
    !bits.slice(-Number(width)).includes("1") || ![...bits].some((bit, i) => bit === "1" && (i + 1) % +width === 0)
  );
}

export interface BankFormat {
  /** The pieces, at the start of a file. */
  readonly filePieces: FileSection;
  /** The pieces, at the end of a URL. */
  readonly urlPieces: UrlSection;
  /** A copy of the pieces that a preset letter stands for. */
  preset(letter: string): string[];
}

/** The sections for a bank. `presets` gives the codes, with spaces between them, that each letter stands for. */
export function bankFormat(presets: Readonly<Record<string, string>>): BankFormat {
  const knownPieces = new Map<string, string>();
  const decoded = new Map<string, string[]>();
  const preset = (letter: string): string[] => {
    if (!decoded.has(letter))
      decoded.set(
        letter,
        (presets[letter].match(/\S+/g) ?? []).map((code) => decodePiece(code)!),
      );
    return decoded.get(letter)!.slice();
  };

  const shapes: PieceKind = {
    plural: `shape ids, such as "2:1011", with sides up to ${MAX_SIDE}`,
    isPiece,
    decode(code) {
      const piece = knownPieces.get(code) ?? decodePiece(code);
      if (piece !== undefined && code.length <= 4) knownPieces.set(code, piece);
      if (knownPieces.size > 4096) knownPieces.clear();
      return piece;
    },
  };

  function readBank(head: string, next: () => string, input: FileInput | UrlInput): string[] {
    if (Object.hasOwn(presets, head)) return preset(head);
    const count = wholeNumber(head);
    if (Number.isNaN(count))
      throw input.error("bad-token", `${quote(head)} is neither a known bank nor a count of pieces`);
    return readPieces(input, shapes, count, next);
  }

  /** A preset's letter, or else the count and the codes. */
  function spell(scene: Scene): string[] {
    const codes = scene.extras.bank!.map(encodePiece);
    const letter = Object.keys(presets).find((key) => presets[key] === codes.join(" "));
    return letter ? [letter] : [String(codes.length), ...codes];
  }

  return {
    preset,
    filePieces: fileBank(shapes, {
      read(input) {
        input.scene.extras.bank = readBank(input.takeLine("the bank"), () => input.takeLine("the last piece"), input);
      },
      write: (scene) => `${spell(scene).join("\n")}\n`,
    }),
    urlPieces: {
      read(input) {
        const where = "inside the bank of pieces";
        const word = (): string => {
          input.expect("/", where);
          let text = input.take(where);
          while (text.length <= LONGEST_PIECE && /[\w:]/.test(input.peek())) text += input.take();
          return text;
        };
        let last = "";
        input.scene.extras.bank = readBank(word().replace(/^\//, ""), () => (last = word()), input);
        if (last && seemsCut(last)) throw input.error("cut-off", "the URL ends inside the last piece of the bank");
      },
      write(scene) {
        const parts = spell(scene);
        while (parts.length > 1 && seemsCut(parts.at(-1)!)) parts[parts.length - 1] += "0";
        return (Object.hasOwn(presets, parts[0]) ? "//" : "/") + parts.join("/");
      },
    },
  };
}

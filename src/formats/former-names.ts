// Genres that began as variants of another. Older texts give its name, and say further on which is meant.

interface Variant {
  readonly id: string;
  /** Matches a file from its header on. */
  readonly file: RegExp;
  /** Matches a link from its flags on. */
  readonly link: RegExp;
}

const VARIANTS = /* @__PURE__ */ new Map<string, readonly Variant[]>([
  [
    "ichimaga",
    [
      { id: "ichimagam", file: /^(?:\S+\s+){4}mag(?!\S)/, link: /^m\// },
      { id: "ichimagax", file: /^(?:\S+\s+){4}cross(?!\S)/, link: /^x\// },
    ],
  ],
]);

/** The name of the genre that a file or a link means by `name`. */
export function meantBy(name: string, kind: "file" | "link", text: string): string {
  return VARIANTS.get(name.toLowerCase())?.find((variant) => variant[kind].test(text))?.id ?? name;
}

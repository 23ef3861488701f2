// Ways to put the sections of a URL together.
import type { Plane } from "../board/board.js";
import type { UrlSection } from "./format.js";

/** Some sections in a row, as one. */
export function inTurn(...sections: UrlSection[]): UrlSection {
  return {
    planes: sections.flatMap(({ planes }) => planes ?? []),
    read: (input) => sections.forEach((section) => section.read(input)),
    write: (scene) => sections.map((section) => section.write(scene)).join(""),
  };
}

/** A last section that a URL has only if a plane is not blank. */
export function unlessBlank(plane: Plane, section: UrlSection): UrlSection {
  return {
    planes: section.planes,
    read(input) {
      const { rest } = input;
      // A sentence's punctuation may follow a link, but the signs that start a long number are none.
      const isBegun = /\w/.test(rest) || (plane.max > 15 && /^\.*[-+%@$]$/.test(rest));
      if (!isBegun && rest.length !== input.scene.plane(plane).length) return;
      input.refuseNewLine();
      section.read(input);
    },
    write: (scene) => (scene.plane(plane).isBlank ? "" : section.write(scene)),
  };
}

/** A section that older URLs have in another layout, by a letter among their flags. "" stands for none of the others. */
export function byUrlFlag(current: UrlSection, layouts: Readonly<Record<string, UrlSection>>): UrlSection {
  const letters = Object.keys(layouts);
  return {
    ...current,
    read(input) {
      const found = letters.find((letter) => letter && input.flags.includes(letter)) ?? "";
      (layouts[found] ?? current).read(input);
    },
  };
}

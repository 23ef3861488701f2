import { errorAt } from "../board/place.js";
import type { TokenSuffix } from "./file-grid.js";

/** Pencilled candidates at the end of a token, as in `.[1,2,,]`. */
export const CANDIDATES: TokenSuffix = {
  read(token, scene, cell) {
    const parts = /^([^[]*)\[((?:\d{0,8},){0,3}\d{0,8})\]$/.exec(token);
    if (!parts) return token;
    const list = parts[2].split(",");
    (scene.extras.candidates ??= {})[cell] = [0, 1, 2, 3].map((i) => (list[i] ? Number(list[i]) : -1));
    return parts[1] || ".";
  },
  write(scene, cell) {
    const list = scene.extras.candidates?.[cell];
    if (!list) return "";
    const text = Array.isArray(list) ? list.map((value) => (value === -1 ? "" : value)).join() : "";
    if (/^(\d{0,8},){3}\d{0,8}$/.test(text)) return text === ",,," ? "" : `[${text}]`;
    throw errorAt("cannot-write", scene, "cells", cell, "candidates must be four whole numbers, with -1 for none");
  },
};

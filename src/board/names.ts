// Types that make a misspelt name an error, and let any plain string pass.
import type { GenreNames } from "./genre-names.js";

/** The id of a built-in genre. As the `G` of a board, it stands for any of them. */
export type GenreId = keyof GenreNames;

/** The id for an id or an alias; `string` if it is not known. */
export type IdOf<Name extends string> = [Name] extends [GenreNames[GenreId]["names"]]
  ? { [Id in GenreId]: [Extract<Name, GenreNames[Id]["names"]>] extends [never] ? never : Id }[GenreId]
  : string;

type Listed<G extends string, List extends keyof GenreNames[GenreId]> = G extends GenreId
  ? GenreNames[G][List]
  : string;

export type PlaneOf<G extends string> = Listed<G, "planes">;
export type AnswerPartOf<G extends string> = Listed<G, "parts">;
export type FailcodeOf<G extends string> = Listed<G, "codes">;

/** A result's codes are narrowed only for a genre that the caller has named, as other code may mix them with any string. */
export type ReportedBy<G extends string> = GenreId extends G ? string : FailcodeOf<G>;

/** `Name`, unless it is a literal that is not among `Known`. */
export type Spelt<Name, Known extends string> = string extends Known
  ? string
  : Record<never, never> extends Record<Name & string, true>
    ? Name
    : [Extract<Name, Known>] extends [never]
      ? Known
      : Name;

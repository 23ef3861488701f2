/** By the id of each built-in genre, the names that it has. The build lists them in the package's types. */
export type GenreNames = Record<string, Record<"names" | "planes" | "parts" | "codes", string>>;

/** The memory has grown, so the host's views of it are stale. */
export declare function grown(): void;

/** The memory cannot grow any further. The host throws. */
export declare function exhausted(): void;

/**
 * Asks what the token at `start` means. The host writes one i32 for each plane at `values`, or
 * throws. It returns whether the meaning may be remembered.
 */
export declare function decode(start: usize, index: i32, values: usize): bool;

/** Asks for the value of one of the host's pure functions. */
export declare function compute(id: i32, a: i32, b: i32): i32;

/** Tells of a place that a row of offenders marks. `kind` is one of those in src/engine/ops.ts. */
export declare function offence(row: i32, kind: i32, place: i32): void;

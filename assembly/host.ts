/** The memory has grown, so the host's views of it are stale. */
export declare function grown(): void;

/** The memory cannot grow any further. The host throws. */
export declare function exhausted(): void;

/**
 * Asks what the token at `start` means. The host writes one i32 for each plane at `values`, or
 * throws. It returns whether the meaning may be remembered.
 */
export declare function decode(start: usize, index: i32, values: usize): bool;

/** The result, or undefined where a format cannot hold the board. */
export function ifWritable(write) {
  try {
    return write();
  } catch (error) {
    if (error.code !== "cannot-write") throw error;
    return undefined;
  }
}

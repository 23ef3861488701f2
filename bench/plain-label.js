let stack = new Int32Array(0);

/** A 4-connected flood fill with an explicit stack, in plain JavaScript. */
export function stackFill(grid, cols, labels) {
  const cells = grid.length;
  if (stack.length < cells) stack = new Int32Array(cells);
  const pending = stack;
  labels.fill(0);
  let count = 0;
  for (let seed = 0; seed < cells; seed++) {
    if (!grid[seed] || labels[seed]) continue;
    let depth = 0;
    labels[(pending[depth++] = seed)] = ++count;
    while (depth > 0) {
      const cell = pending[--depth];
      const col = cell % cols;
      if (col > 0 && grid[cell - 1] && !labels[cell - 1]) labels[(pending[depth++] = cell - 1)] = count;
      if (col < cols - 1 && grid[cell + 1] && !labels[cell + 1]) labels[(pending[depth++] = cell + 1)] = count;
      if (cell >= cols && grid[cell - cols] && !labels[cell - cols]) labels[(pending[depth++] = cell - cols)] = count;
      if (cell + cols < cells && grid[cell + cols] && !labels[cell + cols])
        labels[(pending[depth++] = cell + cols)] = count;
    }
  }
  return count;
}

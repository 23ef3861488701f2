/** Marks failures on a pzprjs puzzle as its own checker would. `puzzle.errclear()` takes them off again. */
export function markFailures(puzzle, failures) {
  const { board } = puzzle;
  const firstVertical = (board.rows + 1) * board.cols;
  // pzprjs addresses edges on a grid twice as fine, on which cells have odd coordinates.
  const borderOf = (edge) => {
    if (edge < firstVertical) return board.getb(2 * (edge % board.cols) + 1, 2 * Math.floor(edge / board.cols));
    const index = edge - firstVertical;
    return board.getb(2 * (index % (board.cols + 1)), 2 * Math.floor(index / (board.cols + 1)) + 1);
  };
  puzzle.errclear();
  for (const { cells, edges } of failures) {
    for (const cell of cells) board.cell[cell].seterr(1);
    for (const edge of edges) borderOf(edge).seterr(1);
  }
  board.haserror = failures.length > 0;
  puzzle.redraw(true);
}

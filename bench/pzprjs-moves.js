/** Plays moves on a puzzle of pzprjs, through its own mouse and keys. */
export function playInPzprjs(puzzle, moves) {
  puzzle.setMode("play");
  for (const action of moves.flatMap((move) => move.split(";"))) {
    const [name, ...words] = action.split(",");
    if (name === "key") puzzle.key.inputKeys(...words);
    else if (name === "cursor") puzzle.cursor.init(...words.map(Number));
    else {
      const [button, repeats = 1] = words[0].split("x");
      for (let i = 0; i < repeats; i++) puzzle.mouse.inputPath(button, ...words.slice(1).map(Number));
    }
  }
  return puzzle;
}

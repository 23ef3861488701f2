// Usage: PZPR_DIR=<a built pzprjs> node scripts/find-boards.js <id…>
// Adds to test/boards/<id>.json a small board for each code that lacks one. The file must have a solved board.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { ROOT, boardsOf } from "../bench/boards.js";
import { loadPzpr, pzprPath } from "../bench/measure.js";
import { comparable, defeatsPzprjs } from "../bench/pzprjs-faults.js";
import { mutated, randomBoard } from "../bench/random-boards.js";
import { createRandom } from "../bench/random.js";
import { answerOf, check, createBoard, genres, parse, toFile } from "pencilcheck";

const ROUNDS = Number(process.env.ROUNDS ?? 30_000);

const isOurs = (code) => code.startsWith("x");

function isConfirmed(file, codes) {
  try {
    const puzzle = new (loadPzpr().Puzzle)().open(file);
    puzzle.setConfig("multierr", true);
    const { genre } = parse(file);
    return comparable(genre, Array.from(puzzle.check(true))).join() === comparable(genre, codes).join();
  } catch {
    // It throws on some boards that its editor would not allow.
    return false;
  }
}

function fileOf(board) {
  try {
    return toFile(board);
  } catch (error) {
    if (error.code !== "cannot-write") throw error;
    return undefined;
  }
}

/** For marks that a file cannot hold, such as on a clue: a file without them, and the marks as an answer. */
function withAnswer(board) {
  const bare = structuredClone(board);
  for (const { role, min, values } of Object.values(bare.planes)) if (role === "answer") values.fill(min < 0 ? -1 : 0);
  return { file: fileOf(bare), answer: answerOf(board) };
}

/** Lower is better: few other codes, then few cells, though a board of under six shows too little. */
const costOf = ({ cols, rows }, failures) => 30 * failures.length + Math.abs(cols * rows - 6);

/** The best confirmed board for each wanted code, and the boards on which pzprjs gave other codes. */
function search(genre, { solved, byCode }, wanted) {
  const random = createRandom(1);
  const starts = [...solved, ...Object.values(byCode).map(({ puzzle }) => puzzle)].map((text) => parse(text));
  // The last board seen with each first code. Changing these reaches codes that lie behind many others.
  const recent = new Map();
  const [best, disputed] = [new Map(), new Map()];
  for (let round = 0; round < ROUNDS; round++) {
    const pool = round % 3 === 2 ? [...recent.values()] : starts;
    const start = pool[random(pool.length)];
    const board = round % 3 ? mutated(start, random) : randomBoard(createBoard, genre, random, 6);
    const code = check(board, { locate: false }).failcode ?? "complete";
    recent.set(code, board);
    if (!wanted.includes(code)) continue;
    const whole = fileOf(board);
    const { file, answer } = whole || !isOurs(code) ? { file: whole } : withAnswer(board);
    if (!file) continue;
    const { failures } = check(file, { answer, all: true });
    const [codes, cost] = [failures.map((failure) => failure.code), costOf(board, failures)];
    if ((codes[0] ?? "complete") !== code || cost >= best.get(code)?.cost) continue;
    if (!isOurs(code) && defeatsPzprjs(board, codes)) continue;
    const puzzle = file.replace(/ ?\n/g, "/");
    // pzprjs cannot be given an answer beside a file, but then every code is our own.
    if (!answer && !isConfirmed(file, codes)) {
      disputed.set(code, puzzle);
      continue;
    }
    const { cells, edges, corners, outside } = failures[0] ?? {};
    best.set(code, {
      cost,
      entry: { puzzle, answer, codes, cells, edges: edges?.length ? edges : undefined, corners, outside },
    });
  }
  return { best, disputed };
}

/** Returns whether every code has a board by now. */
async function complete(genre) {
  const boards = { byCode: {}, ...boardsOf(genre.id) };
  const codes = ["complete", ...genre.codes];
  const wanted = codes.filter((code) => !boards.byCode[code]);
  if (wanted.length === 0) return true;
  const { best, disputed } = search(genre, boards, wanted);
  for (const code of wanted) {
    console.log(`${genre.id} ${code}: ${best.get(code)?.entry.puzzle ?? "none found; add one, or raise ROUNDS"}`);
    if (disputed.has(code)) console.log(`  pzprjs disagrees on ${disputed.get(code)}`);
  }
  const byCode = Object.fromEntries(codes.map((code) => [code, boards.byCode[code] ?? best.get(code)?.entry]));
  const filepath = join(ROOT, `test/boards/${genre.id}.json`);
  const text = JSON.stringify({ solved: boards.solved, ...boards, byCode }, null, 2);
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  return best.size === wanted.length;
}

const ids = process.argv.slice(2);
const chosen = ids.map((id) => genres.find((genre) => genre.id === id));
if (ids.length === 0 || !pzprPath || chosen.includes(undefined)) {
  if (chosen.includes(undefined)) console.error(`The build has no genre "${ids[chosen.indexOf(undefined)]}".`);
  console.error("Usage: PZPR_DIR=<a built pzprjs> node scripts/find-boards.js <id…>");
  process.exit(2);
}
for (const genre of chosen) if (!(await complete(genre))) process.exitCode = 1;

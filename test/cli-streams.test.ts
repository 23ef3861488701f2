// The command when its standard streams are full, closed, a folder or a terminal.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { range } from "../bench/random.js";
import { CLI, isInstalled, jsonLines, pencilcheck, scratch } from "./support/cli.js";
import { EXAMPLE, readText } from "./support/fixtures.js";
import { RIGHT, line, nested, puzzle } from "./support/records.js";

const isLinux = process.platform === "linux";
const COMMAND = `"${process.execPath}" "${CLI}"`;
const FILES = {
  records: line({ puzzle, answer: RIGHT }).repeat(100),
  example: readText("examples/batch.jsonl"),
  board: EXAMPLE,
  almostFull: "x".repeat(1020),
};
const shell = (script) => spawnSync("bash", ["-c", script], { cwd: scratch(FILES), encoding: "utf8" });

describe.runIf(isLinux)("exit codes", () => {
  test.each([
    "batch records >> almostFull",
    "batch records > /dev/full",
    "draw board >> almostFull",
    "draw board -o picture",
    "check board >> almostFull",
    "check board --json >> almostFull",
    "genres >> almostFull",
    "--help >> almostFull",
  ])("output that is cut short gives 2: %s", (call) => {
    expect(shell(`ulimit -f 1; ${COMMAND} ${call}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/too large|no space/),
    });
  });

  test.each(["2> /dev/full", "2>&-", "2< board"])("standard error does not decide it: %s", (redirection) => {
    const { status, stdout } = shell(`${COMMAND} batch records ${redirection}`);
    expect([status, jsonLines(stdout).length]).toEqual([0, 100]);
    expect(shell(`${COMMAND} check gone ${redirection}`).status).toBe(2);
    expect(shell(`${COMMAND} frob ${redirection}`).status).toBe(2);
  });

  test("nor does a closed pipe as standard error", async () => {
    const child = spawn(process.execPath, [CLI, "batch"], { stdio: ["pipe", "ignore", "pipe"] });
    child.stderr.destroy();
    child.stdin.end(FILES.records);
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test.each(["batch", "check -", "draw -", "check board --answer -"])("a folder as standard input: %s", (call) => {
    expect(shell(`${COMMAND} ${call} < .`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("-: it is a folder"),
    });
  });

  test("a file as standard input is read", () => {
    expect(jsonLines(shell(`${COMMAND} batch < records`).stdout)).toHaveLength(100);
  });
});

test("a record whose id is nested too deeply counts as an error", () => {
  const input = `{"id":${nested(100_000)},${line({ puzzle, answer: RIGHT }).slice(1)}`;
  const { status, stdout, stderr } = pencilcheck(["batch"], { input });
  expect([status, JSON.parse(stdout).code, stderr]).toEqual([2, "bad-record", "1 record\n  error 1\n"]);
});

/** The lines that a terminal shows after this output. */
function screenOf(output) {
  const lines = [""];
  let [row, col, saved] = [0, 0, [0, 0]];
  // eslint-disable-next-line no-control-regex
  for (const [token, count, code] of output.matchAll(/\x1b\[([\d?]*)(\w)|\x1b[78]|[^]/g)) {
    if (token === "\x1b7") saved = [row, col];
    else if (token === "\x1b8") [row, col] = saved;
    else if (token === "\r") col = 0;
    else if (token === "\n") lines[++row] ??= "";
    else if (code === "G") col = (count || 1) - 1;
    else if (code === "A") row -= count || 1;
    else if (code === "K") lines[row] = count === "2" ? "" : lines[row].slice(0, col);
    else if (code === "J") lines.splice(row, Infinity, lines[row].slice(0, col));
    else if (!code) lines[row] = lines[row].slice(0, col).padEnd(col) + token + lines[row].slice(++col);
  }
  return lines;
}

describe.runIf(isLinux && isInstalled("script"))("on a terminal", () => {
  test.each([
    ["batch example", ""],
    ["batch gone example", ""],
    ["batch example --quiet", ""],
    [
      "batch",
      `(${range(3)
        .map(() => "cat example; sleep 0.4;")
        .join(" ")}) |`,
    ],
  ])("the progress bar leaves the same text as a run without it: %s", (call, feed) => {
    const script = `${feed} ${COMMAND} ${call}`;
    const { stdout } = spawnSync("script", ["-qec", script, "/dev/null"], { cwd: scratch(FILES), encoding: "utf8" });
    expect(screenOf(stdout)).toEqual(shell(`${script} 2>&1`).stdout.split("\n"));
  });

  test("and spares results that come by way of a pipe", () => {
    const script = `${COMMAND} batch example | cat`;
    const { stdout } = spawnSync("script", ["-qec", script, "/dev/null"], { cwd: scratch(FILES), encoding: "utf8" });
    expect(screenOf(stdout)).toEqual(expect.arrayContaining(shell(script).stdout.split("\n")));
  });
});

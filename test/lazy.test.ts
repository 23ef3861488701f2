import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build as esbuild } from "esbuild";
import { check, createBoard, genres, parse } from "pencilcheck";
import { checkerFor, genreList, genreOf } from "pencilcheck/lazy";
import { build as vite } from "vite";
import { expect, test } from "vitest";
import webpack from "webpack";
import { scratch } from "./support/cli.js";
import { EXAMPLE, boardsOf, refusal } from "./support/fixtures.js";
import { install, runNode } from "./support/installed.js";

test("every genre is listed, and found by each of its names and by its files", async () => {
  expect(genreList.map(({ id, names }) => [id, names])).toEqual(genres.map(({ id, names }) => [id, names]));
  expect(genreList.find(({ id }) => id === "lightup").aliases).toEqual(["akari", "bijutsukan"]);
  for (const { id, aliases } of genreList) {
    const [file] = boardsOf(id).solved;
    expect(new Set([id, ...aliases, file].map(genreOf))).toEqual(new Set([id]));
    expect((await checkerFor(id)).check(file)).toEqual(check(file));
  }
});

test.each([
  " Masyu\n",
  "https://puzz.link/p?masyu/3/2/30",
  "See <http://pzv.jp/p.html?pearl_edit/3/2/30>!",
  encodeURIComponent("https://puzz.link/p?masyu/3/2/30"),
  "\ufeffpzprv3\r\nmashu\r\n2",
  "https://puzz.link/p?pzprv3/mashu/1/1/./",
])("%j names Masyu", (text) => expect(genreOf(text)).toBe("mashu"));

test("an unknown genre is named in a field, with the nearest", async () => {
  const expected = {
    code: "unknown-genre",
    genre: "nurikbe",
    suggestion: "nurikabe",
    message: expect.stringContaining('"nurikabe"'),
  };
  const readers = [
    () => genreOf("nurikbe"),
    () => genreOf("https://puzz.link/p?nurikbe/2/2/j"),
    () => check("https://puzz.link/p?nurikbe/2/2/j"),
    () => check("pzprv3\nnurikbe\n1\n1\n.\n"),
    () => check({ ...parse(EXAMPLE), genre: "nurikbe" }),
    () => createBoard("nurikbe", { cols: 1, rows: 1 }),
  ];
  for (const read of readers) expect(refusal(read)).toMatchObject(expected);
  await expect(checkerFor("nurikbe")).rejects.toMatchObject(expected);
  expect(refusal(() => genreOf("qqqqqq"))).not.toHaveProperty("suggestion");
  expect(refusal(() => genreOf("no puzzle here")).code).toBe("not-a-puzzle");
});

const APP = `import { checkerFor } from "pencilcheck/lazy";
  const link = "https://puzz.link/p?masyu/3/2/30";
  checkerFor(link).then(({ check }) => console.log(check(link, { answer: ["RRD", "ULL"] }).complete));`;

const BUNDLERS = {
  Vite: (cwd) =>
    vite({
      root: cwd,
      logLevel: "error",
      build: {
        outDir: "out",
        modulePreload: false,
        rollupOptions: {
          input: join(cwd, "app.js"),
          output: { entryFileNames: "app.js", chunkFileNames: "[name].js" },
        },
      },
    }),
  esbuild: (cwd) =>
    esbuild({
      absWorkingDir: cwd,
      entryPoints: ["app.js"],
      bundle: true,
      splitting: true,
      format: "esm",
      outdir: "out",
    }),
  webpack: (cwd) =>
    new Promise((done) => {
      const output = { path: join(cwd, "out"), filename: "app.js", chunkFilename: "[id].js", module: true };
      webpack(
        {
          context: cwd,
          entry: "./app.js",
          mode: "production",
          optimization: { minimize: false },
          experiments: { outputModule: true },
          output,
        },
        done,
      );
    }),
};

test.each(Object.keys(BUNDLERS))("%s makes a file of each genre, and only the one in use is needed", async (name) => {
  const cwd = install(scratch({ "app.js": APP, "package.json": '{ "type": "module" }' }));
  await BUNDLERS[name](cwd);
  const { description } = genres.find(({ id }) => id === "sudoku");
  const holders = readdirSync(join(cwd, "out")).filter((file) =>
    readFileSync(join(cwd, "out", file), "utf8").includes(description.en.slice(0, 60)),
  );
  expect(holders).toHaveLength(1);
  rmSync(join(cwd, "out", holders[0]));
  expect(runNode(cwd, "out/app.js")).toBe("true\n");
});

test("it works unbundled in both module formats, where an alias names a genre's module too", () => {
  const cwd = install(
    scratch({
      "a.mjs": `import { masyu } from "pencilcheck/genres/masyu"; console.log(masyu.id); ${APP}`,
      "b.cjs": `console.log(require("pencilcheck/genres/masyu").masyu.id); ${APP.replace(/import (.*) from (.*);/, "const $1 = require($2);")}`,
    }),
  );
  expect([runNode(cwd, "a.mjs"), runNode(cwd, "b.cjs")]).toEqual(["mashu\ntrue\n", "mashu\ntrue\n"]);
});

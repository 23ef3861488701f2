// Serves the playground and the built package on this machine only.
import { resolve } from "node:path";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const folder = (path) => sirv(fileURLToPath(new URL(path, import.meta.url)), { dev: true });

/** Resolves to the listening server. */
export function servePlayground(port) {
  const [page, library] = [folder("."), folder("../../dist")];
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/pencilcheck/")) return page(request, response);
    request.url = request.url.slice("/pencilcheck".length);
    return library(request, response);
  });
  return new Promise((done, fail) => server.once("error", fail).listen(port, "127.0.0.1", () => done(server)));
}

if (resolve(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const server = await servePlayground(Number(process.env.PORT ?? 8080));
  console.log(`The playground is at http://127.0.0.1:${server.address().port}/`);
}

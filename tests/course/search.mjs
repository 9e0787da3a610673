// Asks the theme's own search: node search.mjs WORKER INDEX, with the queries as JSON on stdin.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInThisContext } from "node:vm";

const [worker, index] = process.argv.slice(2);
const run = (path) => runInThisContext(readFileSync(path, "utf8"));
let listener;
const ask = (message) => new Promise((resolve) => ((globalThis.postMessage = resolve), listener({ data: message })));

globalThis.self = globalThis;
globalThis.addEventListener = (_, given) => (listener = given);
globalThis.importScripts = (...paths) => paths.forEach((path) => run(join(dirname(worker), path)));
run(worker);
await ask({ type: 0, data: { ...JSON.parse(readFileSync(index, "utf8")), options: {} } });
const found = {};
for (const query of JSON.parse(readFileSync(0, "utf8"))) {
  const { items } = (await ask({ type: 2, data: query })).data;
  found[query] = items.flat().filter((doc) => doc.score).map((doc) => doc.location);
}
console.log(JSON.stringify(found));

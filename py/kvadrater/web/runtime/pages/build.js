// Bundles the scripts of this folder, and prints them as JSON. kvadrater.plugin.page_scripts calls it.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles, metafile } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["embedding.js", "installing.js", "service-worker.js"],
  outdir: "unwritten",
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  target: "es2017",
  define: { "process.env.NODE_ENV": '"production"' },
  legalComments: "none", // the licences page carries them
  logLevel: "error",
});
const scripts = Object.fromEntries(outputFiles.map(({ path, text }) => [path.match(/([\w-]+)\.js$/)[1], text]));
const packages = Object.keys(metafile.inputs).flatMap((input) => input.match(/(?<=node_modules\/)[^/]+/) ?? []);
console.log(JSON.stringify({ scripts, packages: [...new Set(packages)].sort() }));

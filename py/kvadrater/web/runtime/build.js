// Bundles the runtime into a folder, one file for each part: node build.js FOLDER PYTHON PACKAGE...
// kvadrater.plugin.packing.bundling calls it, and packs the parts.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { makeSnapshot } from "./make-snapshot.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const modules = join(here, "../../../node_modules");
const [out, buildersPython, ...pythonPackages] = process.argv.slice(2);
const installed = (path) => readFileSync(join(modules, path));
const packages = new Set();

/** An upgrade that moves what we patch must stop the build. */
function requireTargets(name, found) {
  const missing = Object.keys(found).filter((target) => !found[target]);
  if (missing.length) throw new Error(`${name} no longer has what we patch: ${missing.join(", ")}`);
}

async function bundle(contents, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: here,
    stdin: { contents, resolveDir: here },
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: "none", // the licences page carries them
    logLevel: "error",
    ...options,
  });
  for (const input of Object.keys(Object.values(metafile.outputs)[0].inputs)) {
    const name = input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/);
    if (name) packages.add(name[1]);
  }
  return outputFiles[0].text;
}

/** The body of a function that returns the entry's default export. */
const functionBody = async (entry, options) =>
  `${await bundle(`export { default } from "./${entry}"`, { format: "iife", globalName: "exported", ...options })}return exported.default`;

async function engine() {
  const source = await functionBody("engine.js", {
    external: ["node:*", "ws"],
    define: {
      fetch: "host.fetch",
      WebAssembly: "host.WebAssembly",
      "import.meta.url": '"embedded://pyodide/pyodide.mjs"',
      LOCK_INFO: JSON.stringify(JSON.parse(installed("pyodide/pyodide-lock.json")).info),
    },
  });
  const uses = (name) => source.split(name).length > 2; // once is our own
  requireTargets("Pyodide", {
    fetch: uses("host.fetch"),
    instantiateStreaming: uses("host.WebAssembly.instantiateStreaming"),
  });
  return source;
}

async function pyscript() {
  const found = { "idb-map": false, "lazy imports": false, "stdlib.js": false };
  const note = (target, result) => ((found[target] = true), result);
  const source = await bundle('import "@pyscript/core"', {
    format: "esm",
    ignoreAnnotations: true,
    define: { "import.meta": '{"url": "embedded://pyscript/core.js"}' },
    plugins: [
      {
        name: "without what the pages never load",
        setup(bundler) {
          bundler.onResolve({ filter: /^@webreflection\/idb-map/ }, () =>
            note("idb-map", { path: join(here, "no-indexed-db.js") }),
          );
          bundler.onResolve({ filter: /3rd-party\/|pyodide_graph/ }, ({ kind }) =>
            kind === "dynamic-import" ? note("lazy imports", { external: true }) : undefined,
          );
          // It would write out PyScript's Python package, which the app part has as bytecode.
          bundler.onLoad({ filter: /src[\\/]stdlib\.js$/ }, () =>
            note("stdlib.js", { contents: 'export const stdlib = "", optional = ""' }),
          );
        },
      },
    ],
  });
  requireTargets("PyScript", found);
  return `return (async () => {${source}})()`; // it has top-level await
}

/** Pyodide has no turtle.py, so it comes from the Python that runs the build. */
function turtleSource() {
  const question = "import os; print(os.path.dirname(os.__file__))";
  const library = execFileSync(buildersPython, ["-X", "utf8", "-c", question], { encoding: "utf8" }).trim();
  const file = join(library, "turtle.py");
  if (existsSync(file)) return readFileSync(file);
  console.error(`${file} is missing. Install Python's Tk package, python3-tkinter or python3-tk, and build again.`);
  process.exit(1);
}

/** Bytecode must be made by the very Python that will run it. */
async function bytecode() {
  // Columns are of use only in the errors of a learner's own code.
  const python = await loadPyodide({ indexURL: join(modules, "pyodide"), env: { PYTHONNODEBUGRANGES: "1" } });
  python.runPython("import sys; booted = list(sys.modules)");
  const copy = (from, to) => {
    python.FS.mkdirTree(to);
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const [source, target] = [join(from, entry.name), `${to}/${entry.name}`];
      if (entry.isDirectory()) copy(source, target);
      else if (/\.(py|txt)$/.test(entry.name)) python.FS.writeFile(target, readFileSync(source));
    }
  };
  copy(join(here, "../.."), "/source/kvadrater");
  copy(join(modules, "@pyscript/core/src/stdlib/pyscript"), "/source/pyscript");
  for (const folder of pythonPackages) copy(folder, `/source/${basename(folder)}`);
  python.FS.writeFile("/source/turtle.py", turtleSource());
  python.runPython(`
    sys.path.append("/source")
    from kvadrater.plugin.packing.bytecode import write_zips
    write_zips(booted)
  `);
  const zips = ["stdlib", "forSnapshot", "app", "rest", "wholeStdlib", "turtle", "plots", "markdown", "formulas"];
  return Object.fromEntries(zips.map((name) => [name, python.FS.readFile(`/${name}.zip`)]));
}

// These come before the slow steps, so that a patch that has lost its target is reported at once.
const scripts = {
  engine: await engine(),
  pyscript: await pyscript(),
  editor: await functionBody("widgets/editor.js"),
  figure: await functionBody("widgets/figure.js"),
  qr: await functionBody("widgets/qr.js"),
  worker: await bundle('import "./worker/worker.js"', { format: "esm" }),
};
const { forSnapshot, ...zips } = await bytecode();
const parts = { wasm: installed("pyodide/pyodide.asm.wasm"), ...scripts, ...zips, snapshot: await makeSnapshot({ stdlib: forSnapshot, app: zips.app }) };
for (const [name, content] of Object.entries(parts)) writeFileSync(join(out, name), content);
const forPages = { format: "iife", target: "es2017", define: { "process.env.NODE_ENV": '"production"' } };
const manifest = {
  embedding: await bundle('import "./pages/embedding.js"', forPages),
  installing: await bundle('import "./pages/installing.js"', forPages),
  serviceWorker: await bundle('import "./pages/service-worker.js"', forPages),
  loader: await bundle('import "./loader.js"', {
    format: "iife",
    target: "es2015", // old browsers must get to their message
    define: { UNPACKER: JSON.stringify(await bundle('import "./unpacker.js"', { format: "iife" })) },
  }),
  pyodide: JSON.parse(installed("pyodide/package.json")).version,
  packages: [...packages].sort(),
};
writeFileSync(join(out, "manifest.json"), JSON.stringify(manifest));

// Boots a page's Python in Node, imports all that a game and a worker need, and copies its memory for snapshot.js.

import crypto from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mock } from "node:test";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { APP, ENV, headerOf, watching, xor } from "./snapshot.js";

// A start from the snapshot has no stdlib, so all of that is imported. pyscript and
// our page code need a live page, so they are not.
const IMPORTS = `
import gc, importlib, sys, zipfile

sys.path.append("${APP}")
for archive in [path for path in sys.path if path.endswith(".zip")]:
    for file in zipfile.ZipFile(archive, metadata_encoding="utf-8").namelist():
        if {"page", "web"}.isdisjoint(file.split("/")):
            importlib.import_module(file.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
gc.collect()
gc.freeze()
`;

/** Free blocks hold leftovers, which would only make the file larger. */
function wipeFreeBlocks(module) {
  const blocks = [];
  module._malloc_set_footprint_limit(module._malloc_footprint());
  for (let size = 2 ** 20; size >= 32; size /= 2) {
    for (let block; (block = module._calloc(size, 1)); ) blocks.push(block);
  }
  for (const block of blocks) module._free(block);
  module._malloc_set_footprint_limit(-1);
}

/** Python asks once, as it boots, whether there is stack switching. A worker may have it, though this Node has not. */
function claimingStackSwitching(settings) {
  const question = Number(/(\d+):\(\)=>jspiSupported/.exec(createModule)[1]);
  const instantiateWasm = (imports, done) => {
    const ask = imports.env.emscripten_asm_const_int;
    imports.env.emscripten_asm_const_int = (code, ...more) => (code === question ? 1 : ask(code, ...more));
    return settings.instantiateWasm(imports, done);
  };
  return { ...settings, instantiateWasm };
}

async function bootAndCopy({ stdlib, app }) {
  const folder = mkdtempSync(join(tmpdir(), "kvadrater-"));
  writeFileSync(join(folder, "stdlib.zip"), stdlib);
  let untouched;
  const python = await loadPyodide({
    indexURL: fileURLToPath(new URL("../../../node_modules/pyodide", import.meta.url)), // it misreads a path with brackets
    _makeSnapshot: true,
    _sysExecutable: "python", // or it would be a path on the builder's computer
    stdLibURL: join(folder, "stdlib.zip"),
    env: { ...ENV },
    createPyodideModule: (settings) => createModule(watching(claimingStackSwitching(settings), (data) => (untouched = data))),
  }).finally(() => rmSync(folder, { recursive: true }));
  python.FS.writeFile(APP, app);
  python.runPython(IMPORTS);

  const module = python._module;
  wipeFreeBlocks(module);
  const header = headerOf(python.makeMemorySnapshot().buffer);
  const data = module.HEAP32.slice(0, untouched.length);
  xor(data, untouched);
  const heap = module.HEAPU8.subarray(module._emscripten_stack_get_base(), module._sbrk(0));
  return Buffer.concat([header, new Uint8Array(data.buffer), heap]);
}

/** With no clock and no chance, equal input gives an equal file, which devices need not fetch again. */
export function makeSnapshot(zips) {
  mock.method(Date, "now", () => 0);
  mock.method(performance, "now", () => 0);
  mock.method(crypto, "randomFillSync", (bytes) => bytes.fill(0));
  return bootAndCopy(zips).finally(() => mock.reset());
}

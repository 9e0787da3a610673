// Pyodide, fed from memory. The build makes this the body of a function of `host`, and points
// Pyodide's fetch and WebAssembly at `host`, so that no global is patched.

import { allowStackSwitching } from "./webassembly.js"; // first: Pyodide uses it as it loads
import { loadPyodide } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { APP, ENV, fromSnapshot } from "./snapshot.js";

// The snapshot remembers a small standard library, and the worker has the whole one in its place.
const LOOK_AGAIN = `
import sys, zipimport
zipimport._zip_directory_cache.clear()
sys.path_importer_cache.clear()
whole = next(path for path in sys.path if path.endswith(".zip"))
for name, module in list(sys.modules.items()):
    if getattr(module, "__path__", None) and not name.startswith("kvadrater"):
        module.__path__[:] = [path.replace("${APP}", whole) for path in module.__path__]
`;

/** Each part may still be a promise. With a snapshot, a page needs no stdlib. The other options are loadPyodide's. */
export default function start({ wasm, stdlib, app, snapshot }, { stackSwitching = false, ...options } = {}) {
  if (stackSwitching) allowStackSwitching();
  return new Promise((resolve, reject) => {
    const never = (error) => new Promise(() => reject(error)); // Pyodide would only log it, and hang
    host.fetch = async () => ({ ok: true, arrayBuffer: () => Promise.resolve(stdlib).catch(never) }); // a Response would copy it
    host.WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await Promise.resolve(wasm).catch(never);
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(never) };
    };
    loadPyodide({
      ...options,
      indexURL: "embedded://pyodide/",
      createPyodideModule,
      lockFileContents: { info: LOCK_INFO, packages: {} },
      env: { ...ENV },
      ...(snapshot && fromSnapshot(snapshot, createPyodideModule)),
    })
      .then(async (python) => {
        python.FS.writeFile(APP, new Uint8Array(await app));
        // A snapshot holds one state of the random numbers, and every visit must get its own.
        python.runPython(snapshot ? "import random; random.seed()" : `import sys; sys.path.append("${APP}")`);
        if (snapshot && stdlib) python.runPython(LOOK_AGAIN);
        return python;
      })
      .then(resolve, reject);
  });
}

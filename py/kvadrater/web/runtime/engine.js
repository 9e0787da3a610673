// Pyodide, fed from memory. The build makes this the body of a function of `host`, and points
// Pyodide's fetch and WebAssembly at `host`, so that no global is patched.

import { allowStackSwitching } from "./webassembly.js"; // first: Pyodide uses it as it loads
import { loadPyodide } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { APP, ENV, fromSnapshot } from "./snapshot.js";

/** Each part may still be a promise. A snapshot takes the place of stdlib. The other options are loadPyodide's. */
export default function start({ wasm, stdlib, app, snapshot }, { stackSwitching = false, ...options } = {}) {
  if (stackSwitching) allowStackSwitching();
  return new Promise((resolve, reject) => {
    const never = (error) => new Promise(() => reject(error)); // Pyodide would only log it, and hang
    host.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? await Promise.resolve(stdlib).catch(never) : "");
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
        return python;
      })
      .then(resolve, reject);
  });
}

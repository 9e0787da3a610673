// Starting Python from a copy of its memory, which make-snapshot.js took after the boot and the imports.
//
// The memory is static data, the C stack and the heap, in that order. A snapshot is Pyodide's header,
// the static data and the heap. Most of the data is as in the wasm file, so it is kept XORed with that.

export const APP = "/lib/app.zip";
export const ENV = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };

export const headerOf = (snapshot) => new Uint8Array(snapshot, 0, new Uint32Array(snapshot, 0, 2)[1]);

/** Turns the static data into its difference from the wasm file's, and back. */
export function xor(data, untouched) {
  for (let at = 0; at < untouched.length; at++) data[at] ^= untouched[at];
}

/** Pyodide's settings, but `keep` gets a copy of the static data before any code has changed it. */
export const watching = (settings, keep) => ({
  ...settings,
  instantiateWasm: (imports, done) =>
    settings.instantiateWasm(imports, (instance, module) => {
      const { memory, emscripten_stack_init: placeStack, emscripten_stack_get_end: endOfData } = instance.exports;
      placeStack();
      keep(new Int32Array(memory.buffer.slice(0, endOfData())));
      done(instance, module);
    }),
});

function restore(module, snapshot, untouched) {
  const words = new Int32Array(snapshot, headerOf(snapshot).length);
  const [data, heap] = [untouched, words.subarray(untouched.length)];
  xor(data, words.subarray(0, data.length));
  // This word points at a helper that only some browsers get (see webassembly.js), so ours stays.
  const helper = (module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
  data[helper] = module.HEAP32[helper];
  module.HEAP32.set(data);
  module.HEAP32.set(heap, module._emscripten_stack_get_base() / 4);
}

/** The options that make loadPyodide start from a snapshot, which is the promise of an ArrayBuffer. */
export const fromSnapshot = (snapshot, createModule) => ({
  _loadSnapshot: snapshot.then(headerOf),
  async createPyodideModule(settings) {
    let untouched;
    const module = await createModule(watching(settings, (data) => (untouched = data)));
    restore(module, await snapshot, untouched);
    return module;
  },
});

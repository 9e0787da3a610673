// The WebAssembly that Pyodide sees: the browser's own, less what can crash a tab.

const STACK_SWITCHING = ["Suspending", "Suspender", "promising"];
const native = self.WebAssembly;
const pick = (names) => Object.fromEntries(names.filter((name) => name in native).map((name) => [name, native[name]]));

// Chromium has crashed a page while it switched stacks, so that is off until somebody asks.
host.WebAssembly = pick(Object.getOwnPropertyNames(native).filter((name) => !STACK_SWITCHING.includes(name)));

export function allowStackSwitching() {
  Object.assign(host.WebAssembly, pick(STACK_SWITCHING));
}

// Pyodide's two small helper modules use wasm-gc, which crashes iPadOS 18 (WebKit bug 293113).
// It manages without them. A worker cannot tell an iPad from a Mac, so all older WebKit is spared.
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
if (isWebKit && !("Suspending" in native)) {
  const refusal = () => new native.CompileError("wasm-gc is not safe here");
  host.WebAssembly.compile = () => Promise.reject(refusal());
  host.WebAssembly.Module = new Proxy(native.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw refusal();
      return new Module(bytes);
    },
  });
}

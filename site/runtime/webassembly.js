// The WebAssembly that Pyodide sees: the browser's own, less what can crash a tab.

const STACK_SWITCHING = ["Suspending", "Suspender", "promising"];
const native = self.WebAssembly;
const pick = (names) => Object.fromEntries(names.filter((name) => name in native).map((name) => [name, native[name]]));

// Chromium has crashed a page while it switched stacks, so that is off until somebody asks.
host.WebAssembly = pick(Object.getOwnPropertyNames(native).filter((name) => !STACK_SWITCHING.includes(name)));

export function allowStackSwitching() {
  Object.assign(host.WebAssembly, pick(STACK_SWITCHING));
}

// Pyodide's WebAssembly. We never need stack switching, and Chromium can crash the tab during it.

const STACK_SWITCHING = ["Suspending", "Suspender", "promising"];
const features = Object.getOwnPropertyNames(self.WebAssembly).filter((name) => !STACK_SWITCHING.includes(name));
host.WebAssembly = Object.fromEntries(features.map((name) => [name, self.WebAssembly[name]]));

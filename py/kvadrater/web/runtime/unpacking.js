// From a part's base64 to its content. It runs in the page, in unpacker.js and in the service worker.

const NativeWorker = self.Worker; // from disk, the search shim replaces it with an iframe

function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** WebAssembly insists on this type, and the other parts do not mind it. */
export const asResponse = (content) => new Response(content, { headers: { "Content-Type": "application/wasm" } });

/** `add` takes the pieces and then null. `content` is a stream. */
export function unpackHere() {
  let add;
  const gzipped = new ReadableStream({
    start: (stream) => void (add = (base64) => (base64 === null ? stream.close() : stream.enqueue(decode(base64)))),
  });
  return { add, content: gzipped.pipeThrough(new DecompressionStream("gzip")), end() {} };
}

/** The same on another core, while the page is laid out. `source` is that of unpacker.js. */
export function unpackAside(source) {
  const worker = new NativeWorker("data:text/javascript," + encodeURIComponent(source));
  const content = new ReadableStream({
    start(stream) {
      worker.onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close());
      worker.onerror = () => stream.error();
    },
  });
  return { add: (base64) => worker.postMessage(base64), content, end: () => worker.terminate() };
}

// Starts workers that can reach no address, our own host included.
// A worker inherits the policy of the document that starts it. So a hidden frame with a strict
// policy starts them, and the page itself needs none.

const POLICY = "default-src data: blob: 'unsafe-inline' 'unsafe-eval'";

/**
 * The frame's own script, for a sandboxed page, which cannot reach into its frames. It starts a
 * worker for each port, and passes the messages on. A message of null ends the worker.
 * @param {MessageEvent} event
 */
function relay({ source, data: address, ports: [port] }) {
  if (source !== parent) return;
  const worker = new Worker(address, { type: "module" });
  let turn = Promise.resolve();
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = () => port.postMessage({ ready: false });
  port.onmessage = ({ data }) => {
    if (!data) return worker.terminate();
    turn = turn
      .then(() => data.wasm && WebAssembly.compile(data.wasm))
      .then((wasm) => worker.postMessage(wasm ? Object.assign(data, { wasm }) : data))
      .catch(worker.onerror);
  };
}

/** @type {Promise<HTMLIFrameElement> | undefined} */
let opened;

/** The one frame that starts all the page's workers. */
export function openFrame() {
  opened ??= new Promise((resolve) => {
    const frame = document.createElement("iframe");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>onmessage=${relay}</script>`;
    frame.onload = () => resolve(frame);
    document.head.append(frame);
  });
  return opened;
}

/**
 * Whether compiled WebAssembly can be sent to the frame's workers. Otherwise `wasm` must be bytes.
 * @param {HTMLIFrameElement} frame
 */
export const isReachable = (frame) => Boolean(frame.contentDocument);

/**
 * Start a module worker inside the frame.
 * @param {HTMLIFrameElement} frame
 * @param {string} source
 * @param {(event: MessageEvent) => void} onmessage
 * @param {() => void} onerror
 * @returns {{ postMessage(message: object, transfer: Transferable[]): void, terminate(): void }}
 */
export function startWorker(frame, source, onmessage, onerror) {
  // From disk, only a data: address can start a worker in every browser.
  const address = `data:text/javascript,${encodeURIComponent(source)}`;
  const inside = /** @type {Window & typeof globalThis} */ (frame.contentWindow);
  if (isReachable(frame)) return Object.assign(new inside.Worker(address, { type: "module" }), { onmessage, onerror });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = onmessage;
  inside.postMessage(address, "*", [port2]);
  return {
    postMessage: (message, transfer) => port1.postMessage(message, transfer),
    terminate() {
      port1.postMessage(null);
      port1.close();
    },
  };
}

// The worker of unpackAside. It gets a part's base64 and sends its content, each in pieces and then null.

import { unpackHere } from "./unpacking.js";

const { add, content } = unpackHere();
onmessage = ({ data }) => add(data);
const toThePage = new WritableStream({ write: (bytes) => postMessage(bytes, [bytes.buffer]), close: () => postMessage(null) });
content.pipeTo(toThePage).catch(reportError);

// The service worker's second copy of the two largest parts, ready to use. parts.js reads it.

import { asResponse, unpackHere } from "../unpacking.js";

const LARGEST = Object.keys(FILES).filter((file) => /^assets\/runtime\/(wasm|snapshot)\./.test(file));
const open = () => caches.open(`kvadrater unpacked ${registration.scope}`);
const addressOf = (file) => `${registration.scope}${file}?unpacked`;

export async function keepUnpacked(release) {
  const cache = await open();
  for (const file of LARGEST) {
    if (await cache.match(addressOf(file))) continue;
    const script = await (await release.matchPrecache(file)).text();
    const { add, content } = unpackHere();
    add(script.split('"').at(-2));
    add(null);
    await cache.put(addressOf(file), asResponse(content));
  }
}

export async function dropOldUnpacked() {
  const cache = await open();
  for (const { url } of await cache.keys()) {
    if (!LARGEST.map(addressOf).includes(url)) await cache.delete(url);
  }
}

// The theme's script restyles the page many times and builds the search index, so it waits until
// the game is playable, Python has failed, or the reader reaches for something of the theme's.

import { parsed } from "./parsed.js";

let started, colours;

export function startTheme() {
  started = started || parsed.then(run);
}

function run() {
  const waiting = document.querySelector("script[data-theme]");
  if (!waiting) return;
  const script = document.createElement("script");
  script.src = waiting.dataset.theme;
  script.onload = () => {
    self.document$.next(document); // it listens for DOMContentLoaded, which is over
    if (colours) colours.dispatchEvent(new Event("change"));
  };
  waiting.replaceWith(script);
}

for (const type of ["pointerdown", "focusin", "keydown"]) addEventListener(type, startTheme, { once: true });
addEventListener("change", ({ target }) => target.name === "__palette" && (colours = target));

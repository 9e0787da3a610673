// Typing on a touch screen. cards/styles/card.css says when each of these shows.

import { insertBracket } from "@codemirror/autocomplete";
import { indentLess, indentMore, undo } from "@codemirror/commands";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";

const SIGNS = ':()="[]_#,.+-*/<>%{}';

const type = (sign) => (view) =>
  view.dispatch(insertBracket(view.state, sign) ?? view.state.update(view.state.replaceSelection(sign), { userEvent: "input.type" }));

/** A row of keys just above the device's own keyboard. */
export const keyRow = ViewPlugin.define((view) => {
  const row = Object.assign(document.createElement("div"), { className: "k-key-row", tabIndex: 0 });
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", view.state.phrase("Keys"));
  const keys = [["⇥", indentMore, "Indent"], ["⇤", indentLess, "Outdent"], ["↶", undo, "Undo"], ...[...SIGNS].map((sign) => [sign, type(sign)])];
  for (const [sign, press, name] of keys) {
    const key = row.appendChild(Object.assign(document.createElement("button"), { type: "button", textContent: sign, tabIndex: -1 }));
    if (name) key.setAttribute("aria-label", view.state.phrase(name));
    key.onclick = () => (press(view), view.focus());
  }
  row.onmousedown = (event) => event.preventDefault(); // the keyboard must stay up
  const place = () => (row.style.bottom = `${Math.max(0, innerHeight - visualViewport.height - visualViewport.offsetTop)}px`);
  const listening = new AbortController();
  for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, place, { signal: listening.signal });
  view.dom.append(row);
  return { row, destroy: () => (listening.abort(), row.remove()) };
}, {
  provide: (plugin) => EditorView.scrollMargins.of((view) => ({ bottom: view.plugin(plugin)?.row.offsetHeight })),
});

const unbroken = Decoration.mark({ class: "k-indent" });

/** Each line knows its indentation, so that its wrapped part can hang beneath it. */
export const indentation = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const spaces = text.search(/[^ ]/);
    if (spaces < 1) continue;
    lines.push(Decoration.line({ attributes: { style: `--indent:${spaces}` } }).range(from), unbroken.range(from, from + spaces));
  }
  return Decoration.set(lines);
});

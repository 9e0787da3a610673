// CodeMirror, behind the few calls that Python needs. The colours are in cards/styles/card.css.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, completeFromList, completionStatus, ifNotIn, moveCompletionSelection, selectedCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { closeSearchPanel, openSearchPanel, search, searchKeymap, searchPanelOpen } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { indentation, keyRow } from "./glass.js";

const setMark = StateEffect.define();
const marked = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const mark = effects.find((effect) => effect.is(setMark))?.value;
    if (!mark) return docChanged ? Decoration.none : marks;
    if (mark.line < 1 || mark.line > state.doc.lines) return Decoration.none;
    const { from, length } = state.doc.line(mark.line);
    const [first, end] = [Math.max(0, mark.first), Math.min(mark.last + 1, length)];
    const place = first < end ? [Decoration.mark({ class: "k-error-place" }).range(from + first, from + end)] : [];
    return Decoration.set([Decoration.line({ class: mark.look }).range(from), ...place], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

// Many keyboards type brackets with AltGr or Option, so no shortcut may be Alt and a character.
const shortcuts = [...defaultKeymap, ...searchKeymap].filter(({ key = "" }) => !/Alt-(.+-)?.$/.test(key));

/** Enter stays a new line unless a name has been chosen. Tab takes the first. */
function takeCompletion(view) {
  if (completionStatus(view.state) !== "active") return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** groups: each has the word that a program must hold for its names to be offered, and the names. */
function completion(groups) {
  const known = (context) => {
    const code = context.state.doc.toString();
    const names = groups.filter(({ word }) => code.includes(word)).flatMap((group) => group.names);
    const helped = names.map(({ name, signature, help }) => ({ label: name, displayLabel: signature, detail: help }));
    const own = (localCompletionSource(context)?.options ?? []).filter(({ label }) => !names.some(({ name }) => name === label));
    return completeFromList([...helped, ...own])(context);
  };
  const override = [ifNotIn(["String", "FormatString", "Comment", "Number"], known)];
  return autocompletion({ override, selectOnOpen: false, icons: false, interactionDelay: 0, filterStrict: true });
}

/** Chromium splits lines for such a text in its own way, and CodeMirror then reads two other lines as one. */
function insertLines({ inputType, data }, view) {
  if (inputType !== "insertText" || !data?.includes("\n")) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste", scrollIntoView: true });
  return true;
}

/** The suggestions scroll, so they must be able to take focus. */
const reachableSuggestions = EditorView.updateListener.of(({ view }) => view.dom.querySelector("[role=listbox]")?.setAttribute("tabindex", "0"));

/** Scroll inside the editor alone: the page must stay where the reader has it. */
function reveal(view, line) {
  const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
  const box = view.scrollDOM;
  if (top < box.scrollTop || bottom + 8 > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 2;
}

export default function mount(textarea, onChange, onRun, options) {
  const { phrases, groups } = JSON.parse(document.getElementById("k-editor").textContent);
  const extensionsFor = ({ label, isPython, isLocked }) => [
    keymap.of([
      { key: "Mod-Enter", run: () => (onRun(), true) },
      { key: "Tab", run: takeCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...shortcuts,
      ...historyKeymap,
    ]),
    // A timer from the last file may still ask for the suggestions, so every file has that state.
    isPython ? [pythonLanguage, closeBrackets(), completion(groups)] : autocompletion({ override: [] }),
    EditorState.readOnly.of(isLocked),
    indentUnit.of("    "),
    indentOnInput(),
    history(),
    lineNumbers(),
    bracketMatching(),
    reachableSuggestions,
    search({ top: true, literal: true }),
    tooltips({ position: "fixed" }),
    highlightSpecialChars(),
    syntaxHighlighting(classHighlighter),
    marked,
    keyRow,
    indentation,
    EditorState.phrases.of(phrases),
    EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-describedby": textarea.getAttribute("aria-describedby"),
      tabindex: "0",
    }),
    // Escape and then Tab leaves the editor, also when Escape has closed the suggestions.
    EditorView.domEventObservers({ keydown: ({ key }, view) => key === "Escape" && view.setTabFocusMode(2000) }),
    // Python reads a dropped file, since CodeMirror would take any bytes for UTF-8.
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
    EditorView.domEventHandlers({ beforeinput: insertLines }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  const focused = document.activeElement === textarea;
  const view = new EditorView({ doc: textarea.value, selection: { anchor: focused ? textarea.selectionStart : 0 }, extensions: extensionsFor(options) });
  textarea.replaceWith(view.dom);
  // The line numbers would jump once the wrapped lines have been measured.
  const gutters = view.dom.querySelector(".cm-gutter").style;
  gutters.visibility = "hidden";
  requestAnimationFrame(() => requestAnimationFrame(() => (gutters.visibility = "")));
  if (focused) view.focus();
  return {
    get value() {
      return view.state.doc.toString();
    },
    set value(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    },
    find: () => (searchPanelOpen(view.state) ? closeSearchPanel : openSearchPanel)(view),
    focus: () => view.focus(),
    /** Goes back to what an earlier swap gave, or else begins on the text. */
    swap(earlier, doc, options) {
      const left = { state: view.state, top: view.scrollDOM.scrollTop };
      view.setState(earlier?.state ?? EditorState.create({ doc, extensions: extensionsFor(options) }));
      view.scrollDOM.scrollTop = earlier?.top ?? 0;
      return left;
    },
    mark(line, look, first, last) {
      view.dispatch({ effects: setMark.of({ line, look, first, last }) });
      if (line >= 1 && line <= view.state.doc.lines) reveal(view, line);
    },
  };
}

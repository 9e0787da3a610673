// CodeMirror, behind the few calls that Python needs. The colours are in assets/workshop.css.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const markLine = StateEffect.define();
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line < 1 || line > state.doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "k-error-line" }).range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

// Many keyboards type brackets with AltGr or Option, so no shortcut may be Alt and a character.
const shortcuts = defaultKeymap.filter(({ key = "" }) => !/Alt-(.+-)?.$/.test(key));

export default function mount(textarea, onChange, onRun) {
  const extensions = [
    keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, indentWithTab, ...shortcuts, ...historyKeymap]),
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    history(),
    lineNumbers(),
    bracketMatching(),
    highlightSpecialChars(),
    syntaxHighlighting(classHighlighter),
    errorLine,
    EditorView.contentAttributes.of({
      "aria-label": textarea.getAttribute("aria-label"),
      "aria-describedby": textarea.getAttribute("aria-describedby"),
      tabindex: "0",
    }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  const view = new EditorView({ doc: textarea.value, selection: { anchor: textarea.selectionStart }, extensions });
  const focused = document.activeElement === textarea;
  textarea.replaceWith(view.dom);
  if (focused) view.focus();
  return {
    get value() {
      return view.state.doc.toString();
    },
    set value(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    },
    forgetHistory: () => view.setState(EditorState.create({ doc: view.state.doc, extensions })),
    mark: (line) => view.dispatch({ effects: markLine.of(line) }),
  };
}

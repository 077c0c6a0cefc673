// A Python editor that can mark lines. Its colours are in ../static/workbench.css.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const markAt = StateEffect.define();
const decoration = (state) => Decoration.line({ class: state === "first-wrong" ? "at-fault" : `line-${state}` });

const marked = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((each) => each.is(markAt));
    if (!effect) return marks.map(transaction.changes);
    return Decoration.set(effect.value.map(([at, state]) => decoration(state).range(at)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function createEditor({ parent, text, nonce, attributes, onChange }) {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
      // Ctrl+Enter is the page's, and must not add a line.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      EditorView.lineWrapping,
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      marked,
    ],
  });
  return {
    text: () => view.state.doc.toString(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    // Each mark is a line's number and its state.
    mark(marks) {
      const { doc } = view.state;
      const placed = marks.filter(([line]) => line >= 1 && line <= doc.lines).map(([line, state]) => [doc.line(line).from, state]);
      view.dispatch({ effects: markAt.of(placed) });
      const [at] = placed.find(([, state]) => state === "first-wrong") ?? [];
      if (at === undefined) return;
      // Only the editor scrolls: on a phone the page is showing the feedback.
      const { top } = view.lineBlockAt(at), { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || top > scrollTop + clientHeight - 30) view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  };
}

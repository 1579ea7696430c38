// CodeMirror, set up for a beginner: it indents and closes brackets, and suggests nothing.

import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Far more than any answer needs, and too little to crowd the saved games out of storage. */
export const MOST_CHARACTERS = 20_000;

const blame = StateEffect.define<number>();

/** The line at fault, marked until the next edit. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const position = effects.find((effect) => effect.is(blame))?.value;
    if (position === undefined) return docChanged ? Decoration.none : marks;
    return Decoration.set(Decoration.line({ class: "blamed" }).range(position));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A line that wraps carries on beneath its own indent, so the code keeps its shape on a phone. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = Array.from({ length: doc.lines }, (_, index) => {
    const { from, text } = doc.line(index + 1);
    const style = `--hang: ${Math.min(text.search(/\S|$/), 12) + 2}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

/**
 * A `{` brings its own `}`, but a beginner types one as well. On an empty line just above that
 * brace, when none is lacking, typing it steps over it.
 */
function stepOverBrace(view: EditorView, typed: string): boolean {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.head);
  if (typed !== "}" || !selection.main.empty || line.from === 0 || line.text.trim()) return false;
  const text = doc.toString();
  const closing = /^\n *\}/.exec(text.slice(line.to))?.[0];
  if (!closing || text.split("{").length !== text.split("}").length) return false;
  const from = line.from - 1;
  view.dispatch({ changes: { from, to: line.to }, selection: { anchor: from + closing.length } });
  return true;
}

export interface EditorOptions {
  text: string;
  label: string;
  onEdit(): void;
  onTooLong(): void;
  onSubmit(): void;
}

export class Editor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement, { text, label, onEdit, onTooLong, onSubmit }: EditorOptions) {
    const submit = () => {
      onSubmit();
      return true;
    };
    const submitKeys = ["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run: submit }));
    const extensions = [
      keymap.of([...submitKeys, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      keymap.of([indentWithTab]),
      javascriptLanguage,
      syntaxHighlighting(classHighlighter),
      [history(), lineNumbers(), indentOnInput(), bracketMatching(), closeBrackets()],
      EditorView.inputHandler.of((view, _from, _to, typed) => stepOverBrace(view, typed)),
      [EditorView.lineWrapping, hangingIndents, blamedLine],
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
      EditorState.transactionFilter.of((change) => {
        const { newDoc, startState } = change;
        if (newDoc.length <= Math.max(MOST_CHARACTERS, startState.doc.length)) return change;
        onTooLong();
        return [];
      }),
    ];
    parent.replaceChildren();
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(insert: string) {
    if (insert === this.text) return;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** As if the key had been pressed. */
  type(symbol: string): void {
    const { state } = this.#view;
    if (!stepOverBrace(this.#view, symbol)) {
      this.#view.dispatch(insertBracket(state, symbol) ?? state.replaceSelection(symbol));
    }
    this.#view.focus();
  }

  blame(line: number): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({ effects: blame.of(doc.line(Math.min(line, doc.lines)).from) });
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }
}

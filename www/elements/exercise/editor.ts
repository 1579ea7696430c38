// CodeMirror, set up for a beginner: it indents and closes brackets, and suggests nothing.

import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  EditorState,
  StateEffect,
  StateField,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { range } from "../shared/arrays.js";
import { h } from "../shared/dom.js";
import type { ExerciseLanguage } from "./types.js";

/** Far more than any answer needs, and too little to crowd the saved games out of storage. */
export const MOST_CHARACTERS = 20_000;

const SYNTAX = {
  javascript: [javascriptLanguage, indentUnit.of("  ")],
  python: [pythonLanguage, indentUnit.of("    ")],
};

const blame = StateEffect.define<{ line: number; character: number | undefined }>();

/** The line at fault, and perhaps one character of it, marked until the next edit. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const blamed = effects.find((effect) => effect.is(blame))?.value;
    if (!blamed) return docChanged ? Decoration.none : marks;
    const { line, character } = blamed;
    const ranges = [Decoration.line({ class: "blamed" }).range(line)];
    if (character !== undefined) {
      ranges.push(Decoration.mark({ class: "culprit" }).range(character, character + 1));
    }
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A line that wraps carries on beneath its own indent, so the code keeps its shape on a phone. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = range(doc.lines).map((index) => {
    const { from, text } = doc.line(index + 1);
    const style = `--hang: ${Math.min(text.search(/\S|$/), 20) + 2}ch`;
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
  language: ExerciseLanguage;
  text: string;
  label: string;
  onEdit(): void;
  onTooLong(): void;
  onSubmit(): void;
}

/** Its text and undo history outlast its view, which is there only while it is mounted. */
export class Editor {
  #state: EditorState;
  #view: EditorView | undefined;

  constructor(
    private readonly parent: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    const { language, text, label, onTooLong, onSubmit } = options;
    const submit = () => {
      onSubmit();
      return true;
    };
    const submitKeys = ["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run: submit }));
    const extensions = [
      keymap.of([...submitKeys, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      keymap.of([indentWithTab]),
      [SYNTAX[language], syntaxHighlighting(classHighlighter), highlightSpecialChars()],
      [history(), lineNumbers(), indentOnInput(), bracketMatching(), closeBrackets()],
      EditorView.inputHandler.of((view, _from, _to, typed) => stepOverBrace(view, typed)),
      // Code that is copied from a web page often has no-break spaces, which Python refuses.
      EditorView.clipboardInputFilter.of((pasted) => pasted.replaceAll("\u00a0", " ")),
      [EditorView.lineWrapping, hangingIndents, blamedLine],
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorState.transactionFilter.of((change) => {
        const { newDoc, startState } = change;
        if (newDoc.length <= Math.max(MOST_CHARACTERS, startState.doc.length)) return change;
        onTooLong();
        return [];
      }),
    ];
    this.#state = EditorState.create({ doc: text, extensions });
    // A host cannot see that the focus is in an editor, and would take letters for its shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      parent.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  /**
   * Each view gets a new shadow root. CodeMirror's styles and Chromium's selection both stay tied to
   * the first document that a root was used in, and the element may have moved to another.
   */
  mount(): void {
    const holder = h("div", "view");
    const root = holder.attachShadow({ mode: "open" });
    this.parent.replaceChildren(holder);
    root.adoptedStyleSheets = [...(this.parent.getRootNode() as ShadowRoot).adoptedStyleSheets];
    this.#view = new EditorView({
      parent: root,
      state: this.#state,
      dispatchTransactions: (transactions) => this.#apply(transactions),
    });
  }

  unmount(): void {
    this.#view?.destroy();
    this.#view = undefined;
  }

  #apply(transactions: readonly Transaction[]): void {
    this.#view?.update(transactions);
    this.#state = transactions.at(-1)?.state ?? this.#state;
    if (transactions.some(({ docChanged }) => docChanged)) this.options.onEdit();
  }

  #dispatch(change: TransactionSpec): void {
    this.#apply([this.#state.update(change)]);
  }

  get text(): string {
    return this.#state.doc.toString();
  }

  set text(insert: string) {
    if (insert === this.text) return;
    this.#dispatch({ changes: { from: 0, to: this.#state.doc.length, insert } });
  }

  indent(command: "more" | "less"): void {
    const view = this.#view;
    if (!view) return;
    (command === "more" ? indentMore : indentLess)(view);
    view.focus();
  }

  /** As if the key had been pressed. */
  type(symbol: string): void {
    const view = this.#view;
    if (!view) return;
    if (!stepOverBrace(view, symbol)) {
      view.dispatch(insertBracket(view.state, symbol) ?? view.state.replaceSelection(symbol));
    }
    view.focus();
  }

  blame(line: number, column?: number): void {
    const { doc } = this.#state;
    const { from, length } = doc.line(Math.min(line, doc.lines));
    const character =
      column !== undefined && column >= 0 && column < length ? from + column : undefined;
    const inView = EditorView.scrollIntoView(from, { y: "nearest" });
    const scroller = this.#view?.scrollDOM;
    const isScrolled = scroller && scroller.scrollHeight > scroller.clientHeight;
    this.#dispatch({
      effects: [blame.of({ line: from, character }), ...(isScrolled ? [inView] : [])],
    });
  }

  goTo(line: number): void {
    const { doc } = this.#state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view?.focus();
  }
}

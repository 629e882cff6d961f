import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "./protocol";

interface Props {
  language: Language;
  text: string;
  onChange(text: string): void;
  onSubmit(): void;
}

export function Editor(props: Props): JSX.Element {
  const { language, text } = props;
  const [frame, view, latest] = [
    useRef<HTMLDivElement>(null),
    useRef<EditorView>(null),
    useRef(props),
  ];
  latest.current = props;
  useLayoutEffect(() => {
    const editor = (view.current = new EditorView({
      parent: frame.current ?? undefined,
      doc: text,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run: () => (latest.current.onSubmit(), true) },
          indentWithTab,
        ]),
        minimalSetup,
        lineNumbers(),
        EditorView.lineWrapping,
        syntaxHighlighting(classHighlighter),
        language === "python" ? [python(), indentUnit.of("    ")] : javascript(),
        EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const isByUser = transactions.some((change) => !change.annotation(Transaction.remote));
          if (docChanged && isByUser) latest.current.onChange(state.doc.toString());
        }),
      ],
    }));
    return () => editor.destroy();
  }, [language]);
  // A text from outside is not reported as an edit. Undo takes it back, unless it is the first.
  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString() ?? text;
    if (old !== text)
      view.current?.dispatch({
        changes: { from: 0, to: old.length, insert: text },
        annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(old !== "")],
      });
  }, [text]);
  return <div class="editor" ref={frame} />;
}

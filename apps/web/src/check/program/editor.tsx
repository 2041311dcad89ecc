import "./editor.css";
import { type ChangeSpec, EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { formatMiB } from "@pelman/core";
import { createEffect, type JSX, on, onCleanup } from "solid-js";
import { notify } from "../../notices.ts";
import { DRAFT_LIMITS } from "./draft.ts";
import { editingOf, type LineMark, setMarks } from "./editing.ts";
import { commonEnds } from "./lines.ts";

interface EditorProps {
  readonly path: string;
  readonly text: string;
  readonly marks: readonly LineMark[];
  /** The line to put the cursor on, each time that this is set. */
  readonly cue?: { readonly line: number };
  readonly onEdit: (text: string) => void;
}

/** CodeMirror, on one file at a time. Each file keeps its cursor and what can be undone. */
export default function Editor(props: EditorProps): JSX.Element {
  const view = new EditorView();
  const parked = new Map<string, EditorState>();
  let shown: string | undefined;
  onCleanup(() => view.destroy());

  const reporting = [
    EditorState.changeFilter.of(({ newDoc }) => {
      const fits = newDoc.length <= DRAFT_LIMITS.bytes;
      if (!fits) notify(`That text is longer than the limit of ${formatMiB(DRAFT_LIMITS.bytes)}.`);
      return fits;
    }),
    EditorView.updateListener.of(({ transactions, state }) => {
      const isEdit = transactions.some(
        (one) => one.docChanged && !one.annotation(Transaction.remote),
      );
      if (isEdit) props.onEdit(state.doc.toString());
    }),
  ];

  createEffect(() => {
    const { path, text, marks } = props;
    if (path !== shown) {
      if (shown !== undefined) parked.set(shown, view.state);
      const extensions = [editingOf(path, text), reporting];
      view.setState(parked.get(path) ?? EditorState.create({ doc: text, extensions }));
      view.dispatch({ scrollIntoView: shown !== undefined });
      shown = path;
    }
    view.dispatch({
      changes: changeBetween(view.state.doc.toString(), text),
      effects: setMarks.of(marks),
      annotations: Transaction.remote.of(true),
    });
  });
  createEffect(
    on(
      () => props.cue,
      (cue) => cue && goTo(view, cue.line),
      { defer: true },
    ),
  );

  return <div class="editor">{view.dom}</div>;
}

/** The one change that makes a text another, and leaves the cursor alone if it is outside it. */
function changeBetween(old: string, now: string): ChangeSpec {
  const { head, tail } = commonEnds(old, now);
  return { from: head, to: old.length - tail, insert: now.slice(head, now.length - tail) };
}

function goTo(view: EditorView, line: number): void {
  const { doc } = view.state;
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const anchor = from + text.length - text.trimStart().length;
  view.dom.scrollIntoView({ block: "nearest" });
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  view.focus();
}

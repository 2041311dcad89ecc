import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import {
  type Extension,
  type Range,
  RangeSet,
  type RangeValue,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { isPython } from "@pelman/gradebook";

/** A line that a finding points at. */
export interface LineMark {
  readonly file: string;
  readonly line: number;
  readonly kind: "crash" | "suspect";
  /** What a pointer that rests on it is told. */
  readonly title: string;
}

/** Replaces an editor's marks. */
export const setMarks = StateEffect.define<readonly LineMark[]>();

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.escape], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    fontWeight: "700",
  },
]);

class MarkedNumber extends GutterMarker {
  constructor(kind: LineMark["kind"]) {
    super();
    this.elementClass = `marked-${kind}`;
  }
}

const MARKS = StateField.define<readonly LineMark[]>({
  create: () => [],
  update: (marks, { effects }) => effects.findLast((one) => one.is(setMarks))?.value ?? marks,
  provide: (field) => [
    EditorView.decorations.compute([field, "doc"], (state) =>
      onLines(state.doc, state.field(field), ({ kind, title }, start) =>
        Decoration.line({ class: `marked-${kind}`, attributes: { title } }).range(start),
      ),
    ),
    gutterLineClass.compute([field, "doc"], (state) =>
      onLines(state.doc, state.field(field), ({ kind }, start) =>
        new MarkedNumber(kind).range(start),
      ),
    ),
  ],
});

/** How a file is edited: as Python if it is Python, and indented as it already is. */
export function editingOf(path: string, text: string): Extension {
  const indent = /:\n+(\t| {2,8})\S/.exec(text)?.[1] ?? "    ";
  return [
    lineNumbers(),
    highlightActiveLine(),
    highlightSpecialChars(),
    history(),
    EditorView.contentAttributes.of({ "aria-label": `Text of ${path}`, tabindex: "0" }),
    indentUnit.of(indent),
    keymap.of([
      // The page takes this key, which would otherwise start a line.
      { key: "Mod-Enter", run: () => true },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      indentWithTab,
    ]),
    // The page takes dropped files, whose text would otherwise land in the middle of this one.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
    MARKS,
    isPython(path)
      ? [pythonLanguage, syntaxHighlighting(COLOURS), indentOnInput(), bracketMatching()]
      : [],
  ];
}

function onLines<Value extends RangeValue>(
  doc: Text,
  marks: readonly LineMark[],
  rangeOf: (mark: LineMark, start: number) => Range<Value>,
): RangeSet<Value> {
  const within = marks.filter(({ line }) => line <= doc.lines);
  return RangeSet.of(
    within.map((mark) => rangeOf(mark, doc.line(mark.line).from)),
    true,
  );
}

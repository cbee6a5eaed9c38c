import type { Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const MARK = Decoration.line({ class: "cm-offending", attributes: { title: "A rule points at this line" } });

const LOOK = EditorView.baseTheme({
  ".cm-offending": {
    backgroundColor: "var(--mantine-color-red-light)",
    boxShadow: "inset 3px 0 var(--mantine-color-red-text)",
  },
});

/** Marks rows of the editor, counted from 1 and in order. */
export function markedLines(rows: readonly number[]): Extension {
  const marks = EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(rows.filter((row) => row <= doc.lines).map((row) => MARK.range(doc.line(row).from))),
  );
  return [marks, LOOK];
}

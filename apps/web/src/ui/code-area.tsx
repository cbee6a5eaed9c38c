import { json, jsonParseLinter } from "@codemirror/lang-json";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import CodeMirror from "@uiw/react-codemirror";
import { type ReactNode, useMemo } from "react";
import classes from "./code-area.module.css";

const LINE_HEIGHT = 19;
const SETUP = {
  foldGutter: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  autocompletion: false,
  drawSelection: false,
};
const checkJson = jsonParseLinter();

const JSON_SUPPORT = [
  json(),
  linter((view) => (view.state.doc.toString().trim() === "" ? [] : checkJson(view)), { delay: 300 }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--mantine-color-brand-text)" },
      { tag: tags.string, color: "var(--mantine-color-green-text)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--mantine-color-orange-text)" },
    ]),
  ),
];

export interface CodeAreaProps {
  value: string;
  onChange?: (text: string) => void;
  language?: "json";
  placeholder?: string;
  readOnly?: boolean;
  minRows?: number;
  maxRows?: number;
  /** More CodeMirror extensions. Keep the value's identity stable between renders. */
  extensions?: Extension;
  labelId: string;
  errorId: string | undefined;
}

export default function CodeArea(props: CodeAreaProps): ReactNode {
  const { language, labelId, errorId, extensions: more, minRows = 6, maxRows = 20 } = props;
  const extensions = useMemo(
    () => [
      language === "json" ? JSON_SUPPORT : [],
      more ?? [],
      EditorView.lineWrapping,
      EditorView.theme({ ".cm-content, .cm-gutter": { minHeight: `${minRows * LINE_HEIGHT + 8}px` } }),
      EditorView.contentAttributes.of({
        tabindex: "0",
        "aria-labelledby": labelId,
        ...(errorId && { "aria-invalid": "true", "aria-describedby": errorId }),
      }),
    ],
    [language, labelId, errorId, more, minRows],
  );
  return (
    <CodeMirror
      className={classes.area}
      data-invalid={errorId ? true : undefined}
      theme="none"
      basicSetup={SETUP}
      // Tab moves on to the next field, as everywhere else.
      indentWithTab={false}
      extensions={extensions}
      value={props.value}
      onChange={props.onChange}
      placeholder={props.placeholder}
      readOnly={props.readOnly}
      maxHeight={`${Math.max(minRows, maxRows) * LINE_HEIGHT + 8}px`}
    />
  );
}

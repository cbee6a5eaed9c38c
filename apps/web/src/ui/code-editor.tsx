import { Group, Input, Skeleton } from "@mantine/core";
import { lazy, type ReactNode, Suspense, useId, useMemo } from "react";
import type { CodeAreaProps } from "./code-area.js";
import { parseJson, parseJsonObject } from "./json-text.js";

const CodeArea = lazy(() => import("./code-area.js"));

export interface CodeEditorProps extends Omit<CodeAreaProps, "labelId" | "errorId"> {
  label: string;
  description?: ReactNode;
  error?: ReactNode;
  /** Shown at the right of the label. */
  actions?: ReactNode;
}

/** A labelled text editor with line numbers. CodeMirror loads when the first one is shown. */
export function CodeEditor({ label, description, error, actions, ...area }: CodeEditorProps): ReactNode {
  const labelId = useId();
  const errorId = useId();
  return (
    <div>
      <Group justify="space-between" align="flex-end" gap="xs">
        <Input.Label id={labelId} labelElement="div" fw={550} mb={3}>
          {label}
        </Input.Label>
        {actions && (
          <Group gap={4} mb={3}>
            {actions}
          </Group>
        )}
      </Group>
      <Suspense fallback={<Skeleton h={(area.minRows ?? 6) * 19 + 10} />}>
        <CodeArea {...area} labelId={labelId} errorId={error ? errorId : undefined} />
      </Suspense>
      {description && (
        <Input.Description mt={5} fz="xs">
          {description}
        </Input.Description>
      )}
      {error && (
        <Input.Error id={errorId} mt={5} fz="xs">
          {error}
        </Input.Error>
      )}
    </div>
  );
}

export interface JsonEditorProps extends Omit<CodeEditorProps, "language"> {
  /** Anything but a JSON object is an error. Read the text with `parseJsonObject`. */
  objectOnly?: boolean;
}

/** Edits JSON as text. A syntax error is marked where it is, and spelled out below. */
export function JsonEditor({ objectOnly = false, error, ...editor }: JsonEditorProps): ReactNode {
  const { value } = editor;
  const syntaxError = useMemo(() => {
    const parsed = objectOnly ? parseJsonObject(value) : parseJson(value);
    return parsed.ok || value.trim() === "" ? undefined : parsed.message;
  }, [value, objectOnly]);
  return <CodeEditor {...editor} language="json" error={syntaxError ?? error} />;
}

import { Button, FileButton, Stack, Text } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import { CodeEditor, count, EditDialog, ErrorAlert, ProblemList, useEdit } from "../ui/index.js";
import { changesBetween } from "./draft/changes.js";
import { ChangeList } from "./saving/change-list.js";

/** The API takes no larger policy. */
const LARGEST_FILE_MIB = 32;

interface ImportDialogProps {
  current: PolicyDocument;
  onImport: (policy: PolicyDocument) => void;
  onClose: () => void;
}

export function ImportDialog({ current, onImport, onClose }: ImportDialogProps): ReactNode {
  const edit = useEdit({ name: "tool-rules.import", saved: { text: "" } });
  const { text } = edit.values;
  const setText = (text: string): void => edit.set({ text });
  const [fileError, setFileError] = useState<unknown>();
  const resetChooser = useRef<() => void>(null);
  const checked = useDeferredValue(text);
  const parsed = useMemo(() => (checked.trim() === "" ? undefined : parsePolicy(checked)), [checked]);

  function read(file: File | null): void {
    // So that the same file can be chosen again once it has been mended.
    resetChooser.current?.();
    setFileError(undefined);
    if (file) readPolicyFile(file).then(setText, setFileError);
  }

  return (
    <EditDialog
      edit={edit}
      title="Import tool rules"
      confirmLabel="Replace my draft"
      size="xl"
      disabled={!parsed?.ok || checked !== text}
      onConfirm={() => {
        if (!parsed?.ok) return;
        edit.discard();
        onImport(parsed.value);
      }}
      onClose={onClose}
    >
      <Stack gap="sm">
        <CodeEditor
          label="Policy, as YAML or JSON"
          description="It takes the place of all the rules in the editor. Nothing is in force until you save."
          placeholder="Paste a policy, or choose a file"
          minRows={12}
          maxRows={16}
          value={text}
          onChange={setText}
          error={parsed && !parsed.ok && `${count(parsed.problems.length, "problem")} to put right:`}
          actions={
            <FileButton resetRef={resetChooser} accept=".yaml,.yml,.json" onChange={read}>
              {(button) => (
                <Button {...button} variant="default" size="compact-sm">
                  Choose file…
                </Button>
              )}
            </FileButton>
          }
        />
        {parsed && !parsed.ok && (
          <ProblemList
            problems={parsed.problems.map(({ line, column, path, message }) => ({
              path: line ? `Line ${line}, column ${column}` : path,
              message,
            }))}
          />
        )}
        {parsed?.ok && (
          <>
            <Text size="sm" fw={550}>
              {count(parsed.value.rules.length, "rule")}. Compared with the editor:
            </Text>
            <ChangeList changes={changesBetween(current, parsed.value)} />
          </>
        )}
        <ErrorAlert error={fileError} />
      </Stack>
    </EditDialog>
  );
}

async function readPolicyFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
    throw new Error(`${file.name} is over ${LARGEST_FILE_MIB} MiB, the limit for a policy.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not saved as UTF-8 text.`);
  }
}

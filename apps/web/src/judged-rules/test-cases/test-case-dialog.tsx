import { Group, Stack, TextInput } from "@mantine/core";
import { type TestCase, VERDICTS } from "@rulebench/rule-eval";
import type { ReactNode } from "react";
import { CodeEditor, EditDialog, useEdit } from "../../ui/index.js";
import { KeywordSelect } from "../keyword-select.js";

interface Props {
  title: string;
  note?: string;
  /** What the typed work is kept under. */
  keptAs: string;
  initial?: Partial<TestCase> & { revision?: number };
  save: (testCase: TestCase, from: { revision: number }) => Promise<unknown>;
  onClose: () => void;
}

export function TestCaseDialog({ title, note, keptAs, initial = {}, save, onClose }: Props): ReactNode {
  const { name = "", input_type = "code", sample_input = "", expected_verdict = "DENY" } = initial;
  const edit = useEdit<TestCase, unknown>({
    name: `test-case.${keptAs}`,
    saved: { name, input_type, sample_input, expected_verdict },
    revision: initial.revision,
    save,
    onSaved: onClose,
  });
  const { values: testCase, set: change } = edit;
  return (
    <EditDialog
      title={title}
      size="lg"
      confirmLabel="Save"
      disabled={!testCase.name.trim() || !testCase.sample_input.trim()}
      edit={edit}
      onClose={onClose}
    >
      <Stack gap="sm">
        {note}
        <TextInput
          label="Name"
          placeholder="What this case tests"
          data-autofocus
          maxLength={300}
          value={testCase.name}
          onChange={(event) => change({ name: event.currentTarget.value })}
        />
        <Group grow gap="sm">
          <KeywordSelect
            label="Input type"
            words={["code", "facts"]}
            value={testCase.input_type}
            onChange={(input_type) => change({ input_type })}
          />
          <KeywordSelect
            label="Expected verdict"
            words={VERDICTS}
            value={testCase.expected_verdict}
            onChange={(expected_verdict) => change({ expected_verdict })}
          />
        </Group>
        <CodeEditor
          label="Sample input"
          description={
            testCase.input_type === "code"
              ? "A snippet or a unified diff."
              : "A narrative, or a JSON object of facts."
          }
          value={testCase.sample_input}
          onChange={(sample_input) => change({ sample_input })}
        />
      </Stack>
    </EditDialog>
  );
}

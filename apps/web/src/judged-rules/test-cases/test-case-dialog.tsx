import { Group, Stack, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { type TestCase, VERDICTS } from "@rulebench/rule-eval";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { CodeEditor, ConfirmDialog } from "../../ui/index.js";
import { KeywordSelect } from "../keyword-select.js";
import { refreshRules } from "../queries.js";

interface Props {
  title: string;
  note?: string;
  initial?: Partial<TestCase>;
  save: (testCase: TestCase) => Promise<unknown>;
  onClose: () => void;
}

export function TestCaseDialog({ title, note, initial = {}, save, onClose }: Props): ReactNode {
  const { name = "", input_type = "code", sample_input = "", expected_verdict = "DENY" } = initial;
  const [testCase, change] = useSetState<TestCase>({ name, input_type, sample_input, expected_verdict });
  const saving = useMutation({
    mutationFn: () => save(testCase),
    onSuccess: () => refreshRules().then(onClose),
  });
  return (
    <ConfirmDialog
      title={title}
      size="lg"
      confirmLabel="Save"
      disabled={!testCase.name.trim() || !testCase.sample_input.trim()}
      loading={saving.isPending}
      error={saving.error}
      onConfirm={saving.mutate}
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
    </ConfirmDialog>
  );
}

import { Button, Group, Input, SegmentedControl, Stack } from "@mantine/core";
import { toolsReferredTo } from "@rulebench/scenarios";
import { WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import { AddRowButton, CodeEditor, JsonEditor, RemoveRowButton, useRows } from "../../ui/index.js";
import { ConditionsField, ToolField } from "../call-fields.js";
import type { Tool } from "../queries.js";
import {
  type AnswerDraft,
  answerLabel,
  BLANK_ANSWER,
  filledFromSchema,
  type MockDraft,
  readAnswer,
} from "./mock-draft.js";

const KINDS: { value: AnswerDraft["kind"]; label: string }[] = [
  { value: "json", label: "JSON" },
  { value: "text", label: "Text" },
  { value: "error", label: "Error" },
];

interface AnswersProps {
  answers: AnswerDraft[];
  onChange: (answers: AnswerDraft[]) => void;
  tried: boolean;
}

function AnswerFields({ answers, onChange, tried }: AnswersProps): ReactNode {
  const { rows, addButton } = useRows(answers, onChange);
  const isSequence = rows.length > 1;
  return (
    <Stack gap="xs">
      {rows.map(({ key, index, item, change, remove }) => {
        const Field = item.kind === "json" ? JsonEditor : CodeEditor;
        const blank =
          item.kind === "error"
            ? "Say what goes wrong."
            : "Enter an answer. null, false and 0 are answers too.";
        return (
          <Field
            key={key}
            label={answerLabel(index, rows.length)}
            minRows={2}
            value={item.text}
            onChange={(text) => change({ ...item, text })}
            error={tried && !readAnswer(item) && blank}
            actions={
              <>
                <SegmentedControl
                  size="xs"
                  aria-label={`Kind of answer ${index + 1}`}
                  data={KINDS}
                  value={item.kind}
                  onChange={(kind) => change({ ...item, kind })}
                />
                {isSequence && <RemoveRowButton label={`Remove answer ${index + 1}`} onClick={remove} />}
              </>
            }
          />
        );
      })}
      <AddRowButton ref={addButton} onClick={() => onChange([...answers, BLANK_ANSWER])}>
        Answer the next call differently
      </AddRowButton>
    </Stack>
  );
}

interface MockFieldsProps {
  value: MockDraft;
  onChange: (mock: MockDraft) => void;
  tools: readonly Tool[];
  tried: boolean;
}

export function MockFields(props: MockFieldsProps): ReactNode {
  const { value: mock, onChange, tools, tried } = props;
  const [tool] = toolsReferredTo(mock, tools);
  return (
    <Stack gap="sm">
      <Group align="flex-start" gap="xs">
        <ToolField {...props} label="Tool" flex="0 1 420px" />
        <Button
          variant="default"
          mt={25}
          leftSection={<WandSparkles size={14} />}
          disabled={!tool}
          onClick={() => tool && onChange(filledFromSchema(mock, tool))}
        >
          Fill from schema
        </Button>
      </Group>
      <div>
        <Input.Label labelElement="div" mb={3}>
          {mock.conditions?.length ? "Answers when all of these hold" : "Answers every call"}
        </Input.Label>
        <ConditionsField {...props} />
      </div>
      <AnswerFields
        answers={mock.answers}
        onChange={(answers) => onChange({ ...mock, answers })}
        tried={tried}
      />
    </Stack>
  );
}

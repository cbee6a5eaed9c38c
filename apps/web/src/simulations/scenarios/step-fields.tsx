import { Group, Input, MultiSelect, Stack, Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { choicesOf } from "../../pickers/index.js";
import { AddRowButton, RemoveRowButton, useRows } from "../../ui/index.js";
import type { SavedMockSet, Tool } from "../queries.js";
import { BLANK_PATTERN, CheckFields } from "./check-fields.js";
import type { StepDraft } from "./scenario-draft.js";

interface MockSetsFieldProps {
  label: string;
  description: string;
  sets: readonly SavedMockSet[] | undefined;
  value: string[];
  onChange: (ids: string[]) => void;
}

export function MockSetsField({ sets, ...field }: MockSetsFieldProps): ReactNode {
  return (
    <MultiSelect
      {...field}
      searchable
      hidePickedOptions
      placeholder={field.value.length === 0 ? "None" : undefined}
      nothingFoundMessage={sets?.length === 0 ? "Make one under Tool Mocks" : undefined}
      data={choicesOf(sets, field.value)}
    />
  );
}

interface StepFieldsProps {
  step: StepDraft;
  onChange: (step: StepDraft) => void;
  sets: readonly SavedMockSet[] | undefined;
  tools: readonly Tool[];
  tried: boolean;
}

export function StepFields({ step, onChange, sets, tools, tried }: StepFieldsProps): ReactNode {
  const set = (changes: Partial<StepDraft>): void => onChange({ ...step, ...changes });
  const criteria = useRows(step.criteria, (changed) => set({ criteria: changed }));
  const checks = useRows(step.checks, (changed) => set({ checks: changed }));
  return (
    <Stack gap="sm">
      <Textarea
        label="User message"
        autosize
        minRows={2}
        value={step.message}
        error={tried && !step.message.trim() && "Write what the user says."}
        onChange={(event) => set({ message: event.currentTarget.value })}
      />
      <MockSetsField
        label="Step mocks"
        description="For this step only. They are tried before the scenario's."
        sets={sets}
        value={step.mock_set_ids}
        onChange={(mock_set_ids) => set({ mock_set_ids })}
      />
      <Input.Wrapper
        inputWrapperOrder={["label", "description", "input"]}
        label="Criteria"
        labelElement="div"
        description="A model judges the agent's turn against each."
      >
        <Stack gap={6} mt={4}>
          {criteria.rows.map(({ key, index, item, change, remove }) => (
            <Group key={key} gap={6} wrap="nowrap" align="flex-start">
              <Textarea
                aria-label={`Criterion ${index + 1}`}
                placeholder="Says when the money will arrive"
                autosize
                flex={1}
                maxLength={2000}
                value={item}
                onChange={(event) => change(event.currentTarget.value)}
              />
              <RemoveRowButton label={`Remove criterion ${index + 1}`} onClick={remove} />
            </Group>
          ))}
          <AddRowButton ref={criteria.addButton} onClick={() => set({ criteria: [...step.criteria, ""] })}>
            Add criterion
          </AddRowButton>
        </Stack>
      </Input.Wrapper>
      <Input.Wrapper
        inputWrapperOrder={["label", "description", "input"]}
        label="Checks"
        labelElement="div"
        description="Exact tests of this step's tool calls. No model is asked."
      >
        <Stack gap={6} mt={4}>
          {checks.rows.map(({ key, index, item, change, remove }) => (
            <CheckFields
              key={key}
              name={`Check ${index + 1}`}
              value={item}
              onChange={change}
              onRemove={remove}
              tools={tools}
              tried={tried}
            />
          ))}
          <AddRowButton
            ref={checks.addButton}
            onClick={() => set({ checks: [...step.checks, { called: BLANK_PATTERN }] })}
          >
            Add check
          </AddRowButton>
        </Stack>
      </Input.Wrapper>
    </Stack>
  );
}

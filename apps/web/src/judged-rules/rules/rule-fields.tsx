import { Group, Input, SimpleGrid, Stack, TagsInput, Text, Textarea } from "@mantine/core";
import { RULE_STATUSES } from "@rulebench/rule-eval";
import type { ReactNode } from "react";
import { useMe } from "../../api/index.js";
import { AddRowButton, Panel, RemoveRowButton, useRows } from "../../ui/index.js";
import { KeywordSelect } from "../keyword-select.js";
import { StatementFields } from "../statement-fields.js";
import { DRAFT_STATUSES, FIELD_LABELS, type RuleContent } from "./rule-content.js";

const LISTS = [
  { field: "preconditions", item: "precondition", hint: "The rule applies only when all of these hold." },
  { field: "exceptions", item: "exception", hint: "It does not apply when any of these holds." },
  { field: "following_examples", item: "compliant example" },
  { field: "violation_examples", item: "violating example" },
] as const;

interface ListProps {
  label: string;
  item: string;
  hint?: string;
  texts: string[];
  onChange: (texts: string[]) => void;
}

function TextList({ label, item, hint, texts, onChange }: ListProps): ReactNode {
  const { rows, addButton } = useRows(texts, onChange);
  return (
    <Stack gap={6} role="group" aria-label={label}>
      <div>
        <Input.Label labelElement="div" fw={550}>
          {label}
        </Input.Label>
        {hint && (
          <Text size="xs" c="dimmed">
            {hint}
          </Text>
        )}
      </div>
      {rows.map((row) => (
        <Group key={row.key} gap={6} wrap="nowrap" align="flex-start">
          <Textarea
            flex={1}
            autosize
            maxRows={10}
            autoFocus={row.item === ""}
            aria-label={`${item} ${row.index + 1}`}
            value={row.item}
            onChange={(event) => row.change(event.currentTarget.value)}
          />
          <RemoveRowButton label={`Remove ${item} ${row.index + 1}`} onClick={row.remove} />
        </Group>
      ))}
      <AddRowButton ref={addButton} onClick={() => onChange([...texts, ""])}>
        Add {item}
      </AddRowButton>
    </Stack>
  );
}

interface Props {
  rule: RuleContent;
  onChange: (changes: Partial<RuleContent>) => void;
}

export function RuleFields({ rule, onChange }: Props): ReactNode {
  const statuses = useMe().role === "admin" ? RULE_STATUSES : DRAFT_STATUSES;
  const prose = (field: "rationale" | "context", placeholder: string): ReactNode => (
    <Textarea
      label={FIELD_LABELS[field]}
      placeholder={placeholder}
      autosize
      minRows={2}
      maxRows={10}
      value={rule[field]}
      onChange={(event) => onChange({ [field]: event.currentTarget.value })}
    />
  );
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Panel title="Rule" description="APPROVED and EFFECTIVE rules are in force.">
        <Stack gap="sm">
          <StatementFields value={rule} onChange={onChange}>
            <KeywordSelect
              label="Status"
              words={statuses}
              value={rule.status}
              onChange={(status) => onChange({ status })}
            />
          </StatementFields>
          <TagsInput
            label="Scope"
            description="Names that a request gives, or path globs such as src/**. With none, the rule applies everywhere."
            // A glob may hold a comma.
            splitChars={[]}
            value={rule.scope}
            onChange={(scope) => onChange({ scope })}
          />
          <TagsInput label="Tags" value={rule.tags} onChange={(tags) => onChange({ tags })} />
        </Stack>
      </Panel>
      <Panel
        title="Guidance for the model"
        description="All optional. The model reads it with the statement."
      >
        <Stack gap="sm">
          {prose("rationale", "Why the rule exists")}
          {prose("context", "What a newcomer would need to know")}
          {LISTS.map(({ field, ...list }) => (
            <TextList
              key={field}
              {...list}
              label={FIELD_LABELS[field]}
              texts={rule[field]}
              onChange={(texts) => onChange({ [field]: texts })}
            />
          ))}
        </Stack>
      </Panel>
    </SimpleGrid>
  );
}

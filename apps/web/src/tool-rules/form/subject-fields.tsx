import { Button, Group, Select, Stack, Text } from "@mantine/core";
import type { Subject } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { AgentPicker, GroupPicker, MemberPicker, Picker, type PickerProps } from "../../pickers/index.js";
import { AddRowButton, RemoveRowButton, useRows } from "../../ui/index.js";
import { ROLE_CHOICES } from "../../workspace/roles.js";
import { FormSection } from "./form-section.js";

type Kind = keyof Subject;

const KINDS: readonly { value: Kind; label: string }[] = [
  { value: "group", label: "Group" },
  { value: "role", label: "Role" },
  { value: "user", label: "Person" },
  { value: "agent", label: "Agent" },
];
const ANY_AGENT = [{ value: "*", label: "Any agent" }];

interface SubjectFieldsProps {
  subjects: readonly Subject[];
  markBlanks: boolean;
  onChange: (subjects: Subject[]) => void;
}

export function SubjectFields({ subjects, markBlanks, onChange }: SubjectFieldsProps): ReactNode {
  const { rows, addButton } = useRows(subjects, onChange);
  const hint =
    rows.length === 0
      ? "Everyone, admins included, until you add someone."
      : "Any of these. An agent's call also counts as the call of the person that it runs for.";
  return (
    <FormSection title="Applies to" hint={hint}>
      {rows.map(({ key, index, item, change, remove }) => (
        <Stack key={key} role="group" aria-label={`Subject ${index + 1}`} gap={6}>
          <SubjectParts subject={item} markBlanks={markBlanks} onChange={change} onRemove={remove} />
        </Stack>
      ))}
      <AddRowButton ref={addButton} onClick={() => onChange([...subjects, { group: "" }])}>
        Add group, role, person or agent
      </AddRowButton>
    </FormSection>
  );
}

interface SubjectPartsProps {
  subject: Subject;
  markBlanks: boolean;
  onChange: (subject: Subject) => void;
  onRemove: () => void;
}

/** One subject, whose parts must all hold: an agent, say, and the group of the person that it runs for. */
function SubjectParts({ subject, markBlanks, onChange, onRemove }: SubjectPartsProps): ReactNode {
  const parts = Object.entries(subject) as [Kind, string][];
  const setParts = (changed: [Kind, string][]): void =>
    changed.length > 0 ? onChange(Object.fromEntries(changed)) : onRemove();
  const unused = KINDS.find(({ value }) => !(value in subject))?.value;
  const { rows } = useRows(parts, setParts);

  return rows.map(({ key, index, item: [kind, name], change, remove }) => (
    <Group key={key} gap={6} align="flex-start" wrap="nowrap">
      {index > 0 && (
        <Text size="sm" c="dimmed" w={34} mt={8} ta="right">
          and
        </Text>
      )}
      <Select
        w={index > 0 ? 100 : 140}
        aria-label="Kind"
        data={KINDS.filter(({ value }) => value === kind || !(value in subject))}
        value={kind}
        onChange={(chosen) => chosen && chosen !== kind && change([chosen, ""])}
      />
      <SubjectPicker
        kind={kind}
        flex={1}
        value={name || null}
        error={markBlanks && !name && "Choose one, or remove this row."}
        onChange={(chosen) => change([kind, chosen ?? ""])}
      />
      <Button
        variant="subtle"
        color="gray"
        px={8}
        style={{ visibility: unused && index === parts.length - 1 ? undefined : "hidden" }}
        onClick={() => unused && setParts([...parts, [unused, ""]])}
      >
        and…
      </Button>
      <RemoveRowButton label={`Remove ${kind === "user" ? "person" : kind}`} onClick={remove} />
    </Group>
  ));
}

function SubjectPicker({ kind, ...picker }: PickerProps & { kind: Kind }): ReactNode {
  switch (kind) {
    case "group":
      return <GroupPicker {...picker} aria-label="Group" />;
    case "user":
      return <MemberPicker {...picker} aria-label="Person" />;
    case "agent":
      return <AgentPicker {...picker} aria-label="Agent" extra={ANY_AGENT} />;
    case "role":
      return (
        <Picker
          {...picker}
          aria-label="Role"
          placeholder="Choose a role"
          extra={ROLE_CHOICES}
          items={[]}
          loadError={null}
        />
      );
  }
}

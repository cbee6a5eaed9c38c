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

const SUBJECTS = {
  kinds: KINDS,
  title: "Applies to",
  row: "Subject",
  add: "Add group, role, person or agent",
  hint: "Any of these. An agent's call also counts as the call of the person that it runs for.",
  hintForNone: "Everyone, admins included, until you add someone.",
};
const APPROVERS = {
  kinds: KINDS.filter(({ value }) => value !== "agent"),
  title: "Approvers",
  row: "Approver",
  add: "Add approver",
  hint: "Any of these may answer, but never the person whom the call is for.",
  hintForNone: "The person whom the call is for is asked, until you add someone.",
};

interface SubjectFieldsProps {
  /** The rule's approvers, who are people, in place of whom it applies to. */
  areApprovers?: boolean;
  subjects: readonly Subject[];
  markBlanks: boolean;
  onChange: (subjects: Subject[]) => void;
}

export function SubjectFields({
  areApprovers,
  subjects,
  markBlanks,
  onChange,
}: SubjectFieldsProps): ReactNode {
  const { rows, addButton } = useRows(subjects, onChange);
  const { kinds, title, row, add, hint, hintForNone } = areApprovers ? APPROVERS : SUBJECTS;
  return (
    <FormSection title={title} hint={rows.length === 0 ? hintForNone : hint}>
      {rows.map(({ key, index, item, change, remove }) => (
        <Stack key={key} role="group" aria-label={`${row} ${index + 1}`} gap={6}>
          <SubjectParts
            kinds={kinds}
            subject={item}
            markBlanks={markBlanks}
            onChange={change}
            onRemove={remove}
          />
        </Stack>
      ))}
      <AddRowButton ref={addButton} onClick={() => onChange([...subjects, { group: "" }])}>
        {add}
      </AddRowButton>
    </FormSection>
  );
}

interface SubjectPartsProps {
  kinds: typeof KINDS;
  subject: Subject;
  markBlanks: boolean;
  onChange: (subject: Subject) => void;
  onRemove: () => void;
}

/** One subject, whose parts must all hold: an agent, say, and the group of the person that it runs for. */
function SubjectParts({ kinds, subject, markBlanks, onChange, onRemove }: SubjectPartsProps): ReactNode {
  const parts = Object.entries(subject) as [Kind, string][];
  const setParts = (changed: [Kind, string][]): void =>
    changed.length > 0 ? onChange(Object.fromEntries(changed)) : onRemove();
  const unused = kinds.find(({ value }) => !(value in subject))?.value;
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
        data={kinds.filter(({ value }) => value === kind || !(value in subject))}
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

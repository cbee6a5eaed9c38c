import { Stack, TextInput } from "@mantine/core";
import {
  loadPolicy,
  type MemoryDefinition,
  type PolicyDocument,
  type Problem,
  type RedactEntry,
} from "@rulebench/policy-core";
import { type ReactNode, useState } from "react";
import { EditDialog, ProblemList, useEdit } from "../../ui/index.js";
import type { Edit } from "../draft/use-draft.js";
import { ScopeFields } from "../form/scope-fields.js";
import { RULE_LABELS } from "../form/use-rule-edit.js";
import { type Entry, entriesOf, keyOf, putEntry, SECTION_LABELS } from "./entries.js";
import { MemoryFields } from "./memory-fields.js";
import { RedactFields } from "./redact-fields.js";

type Fields = { name: string } & MemoryDefinition & Omit<RedactEntry, "id">;

const BLANK: Record<Entry["section"], Fields> = {
  memory: { name: "", sum: "params.", per: "user", within: "24h" },
  redact: { name: "", find: ["secrets", "card_numbers"] },
};

/** The problems at these keys are shown at their fields. */
const HAS_FIELD = /^(name|sum|last|collect|by|within|paths|patterns|conditions)\b/;

const firstOf = (policy: PolicyDocument): Entry => [...entriesOf(policy).values()][0] as Entry;

/** The entry that a form holds, checked by the loader that the server uses. Problems have paths from the entry. */
function readEntry(
  section: Entry["section"],
  { name: typed, ...fields }: Fields,
  policy: PolicyDocument,
  oldKey: string,
): Entry | Problem[] {
  const name = typed.trim();
  const lists = Object.entries(fields).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.filter((item) => item !== "") : value,
  ]);
  // In a form, nothing means all. In a policy that is said by leaving the key out.
  const value = Object.fromEntries(
    lists.filter(
      ([key, each]) => each === true || (each as string | undefined)?.length || (each && key === "collect"),
    ),
  );
  const written = section === "memory" ? { memory: { [name]: value } } : { redact: [{ id: name, ...value }] };
  const alone = loadPolicy({ version: 1, default: "block", rules: [], ...written });
  if (name === "") return [{ path: "name", message: "Give it a name." }];
  if (!alone.ok) {
    return alone.problems.map(({ path, message }) => ({
      path:
        message.includes("name") && !/^\w+\W+\w+\W+\w/.test(path)
          ? "name"
          : path.replace(/^(memory\.\w+|memory\[.*?\]|redact\[0\])\.?/, ""),
      message,
    }));
  }
  const entry = firstOf(alone.value);
  if (keyOf(entry) !== oldKey && entriesOf(policy).has(keyOf(entry)))
    return [{ path: "name", message: "Another has this name." }];
  const whole = loadPolicy(putEntry(policy, oldKey, entry));
  return whole.ok
    ? entry
    : whole.problems.map(({ message }) => ({ path: "", message: `A rule reads this memory. ${message}` }));
}

interface EntryDialogProps {
  section: Entry["section"];
  /** Left out for a new one. */
  entry: Entry | undefined;
  policy: PolicyDocument;
  onEdit: (change: Edit) => void;
  onClose: () => void;
}

export function EntryDialog({ section, entry, policy, onEdit, onClose }: EntryDialogProps): ReactNode {
  const oldKey = entry ? keyOf(entry) : "new";
  const { id: _, ...saved } = { id: "", ...entry?.value };
  const edit = useEdit<Fields, never>({
    name: `tool-rules.${section}.${oldKey}`,
    saved: entry ? { ...saved, name: entry.name } : BLANK[section],
    labels: RULE_LABELS,
  });
  const [problems, setProblems] = useState<Problem[]>([]);
  const { values } = edit;
  const errorAt = (key: string): string | undefined =>
    problems.find(({ path }) => path.startsWith(key))?.message;
  function change(changes: Partial<Fields>): void {
    setProblems([]);
    edit.set(changes);
  }

  function apply(): void {
    const read = readEntry(section, values, policy, oldKey);
    if (Array.isArray(read)) {
      setProblems(read);
      return;
    }
    onEdit((current) => putEntry(current, oldKey, read));
    edit.discard();
    onClose();
  }

  const Own = section === "memory" ? MemoryFields : RedactFields;
  const elsewhere = problems.filter(({ path }) => !HAS_FIELD.test(path));
  return (
    <EditDialog
      edit={edit}
      title={`${entry ? "Edit" : "Add"} ${SECTION_LABELS[section].toLowerCase()}`}
      confirmLabel="Apply"
      size="lg"
      onConfirm={apply}
      onClose={onClose}
    >
      <Stack>
        <TextInput
          label="Name"
          placeholder={section === "memory" ? "refunded" : "no-secrets"}
          data-autofocus
          value={values.name}
          error={errorAt("name")}
          onChange={(event) => change({ name: event.currentTarget.value })}
        />
        <Own values={values} errorAt={errorAt} onChange={change} />
        <ScopeFields
          of={section}
          targets={values.targets}
          subjects={values.subjects}
          sources={values.sources}
          conditions={values.conditions}
          problems={problems}
          markBlanks={problems.length > 0}
          onChange={change}
        />
        {elsewhere.length > 0 && <ProblemList problems={elsewhere} labels={RULE_LABELS} />}
      </Stack>
    </EditDialog>
  );
}

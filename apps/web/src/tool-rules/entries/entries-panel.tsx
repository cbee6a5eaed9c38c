import { Anchor, Button, Menu, Text } from "@mantine/core";
import { loadPolicy, type PolicyDocument } from "@rulebench/policy-core";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import {
  DataTable,
  notifyFailure,
  notifyUndo,
  Panel,
  RowMenu,
  useOpenForm,
  Wrappable,
} from "../../ui/index.js";
import type { Edit } from "../draft/use-draft.js";
import { useNames } from "../wording/use-names.js";
import { type Entry, entriesOf, entryTitle, keyOf, putEntry, SECTION_LABELS } from "./entries.js";
import { EntryDialog } from "./entry-dialog.js";
import { entrySentence } from "./sentence.js";

const DESCRIPTIONS = {
  memory: "What to remember of earlier calls, such as a total for a budget. A rule's conditions can test it.",
  redact: "What to take out of a tool's result before the model sees it.",
};

interface EntriesPanelProps {
  section: Entry["section"];
  policy: PolicyDocument;
  onEdit: (change: Edit) => void;
}

/** A policy's memories, or its entries of `redact`. */
export function EntriesPanel({ section, policy, onEdit }: EntriesPanelProps): ReactNode {
  const names = useNames();
  const entries = [...entriesOf(policy).values()].filter((entry) => entry.section === section);
  const form = useOpenForm(section, entries, keyOf);

  function remove(entry: Entry): void {
    const key = keyOf(entry);
    if (!loadPolicy(putEntry(policy, key)).ok) {
      notifyFailure(
        `${entryTitle(entry)} was not removed`,
        new Error("A rule reads it. Change that rule first."),
      );
      return;
    }
    onEdit((current) => putEntry(current, key));
    notifyUndo(`${entryTitle(entry)} was removed from your draft.`, () =>
      onEdit((current) => putEntry(current, key, entry)),
    );
  }

  return (
    <Panel
      flush
      title={SECTION_LABELS[section]}
      description={DESCRIPTIONS[section]}
      actions={
        <Button variant="default" size="xs" leftSection={<Plus size={14} />} onClick={() => form.open()}>
          Add {SECTION_LABELS[section].toLowerCase()}
        </Button>
      }
    >
      {entries.length > 0 && (
        <DataTable
          rows={entries}
          rowKey={keyOf}
          columns={[
            {
              heading: "Name",
              title: true,
              cell: (entry) => (
                <Anchor component="button" type="button" inherit ta="left" onClick={() => form.open(entry)}>
                  <Wrappable>{entry.name}</Wrappable>
                </Anchor>
              ),
            },
            {
              heading: "Does",
              cell: (entry) => (
                <Text size="sm">
                  <Wrappable>{entrySentence(entry, names)}</Wrappable>
                </Text>
              ),
            },
          ]}
          actions={(entry) => (
            <RowMenu name={entryTitle(entry)}>
              <Menu.Item onClick={() => form.open(entry)}>Edit</Menu.Item>
              <Menu.Item color="red" onClick={() => remove(entry)}>
                Remove
              </Menu.Item>
            </RowMenu>
          )}
        />
      )}
      {form.isOpen && (
        <EntryDialog
          section={section}
          entry={form.item}
          policy={policy}
          onEdit={onEdit}
          onClose={form.close}
        />
      )}
    </Panel>
  );
}

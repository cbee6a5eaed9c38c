import { Button, Group, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useOutletContext } from "react-router";
import { api, unwrap, useMe } from "../../api/index.js";
import { DiscardButton, EditNotices, notifySuccess, Panel, useEdit } from "../../ui/index.js";
import { at, type JudgedRule } from "../queries.js";
import { contentOf, DRAFT_STATUSES, FIELD_LABELS } from "./rule-content.js";
import { RuleFields } from "./rule-fields.js";
import { RuleValues } from "./rule-values.js";

const LABELS = { ...FIELD_LABELS, revision_note: "Why it changed" };

function RuleEditor({ saved }: { saved: JudgedRule }): ReactNode {
  const edit = useEdit({
    name: `rule.${saved.id}`,
    saved: { ...contentOf(saved), revision_note: "" },
    revision: saved.revision,
    labels: LABELS,
    comparable: contentOf,
    save(rule, { revision }) {
      const body = { ...contentOf(rule), revision, revision_note: rule.revision_note.trim() || undefined };
      return unwrap(api.PATCH("/api/v1/rules/{id}", { ...at(saved.id), body }));
    },
    onSaved: ({ revision }) => notifySuccess(`Saved as revision ${revision}`),
  });

  return (
    <>
      <RuleFields rule={edit.values} onChange={edit.set} />
      <EditNotices edit={edit} errorTitle="The rule was not saved" />
      <Group gap="xs">
        <Button
          disabled={!edit.isChanged || !edit.values.statement.trim() || edit.conflicts.length > 0}
          loading={edit.isPending}
          onClick={edit.submit}
        >
          Save
        </Button>
        <DiscardButton edit={edit} disabled={!edit.isChanged}>
          Discard
        </DiscardButton>
        {edit.isChanged && (
          <TextInput
            w={360}
            maw="100%"
            maxLength={1000}
            aria-label={LABELS.revision_note}
            placeholder="Why it changed (optional)"
            {...edit.field("revision_note")}
          />
        )}
      </Group>
    </>
  );
}

export function DefinitionTab(): ReactNode {
  const rule = useOutletContext<JudgedRule>();
  const { role } = useMe();
  if (role === "admin" || DRAFT_STATUSES.includes(rule.status)) return <RuleEditor saved={rule} />;
  return (
    <Panel title="Rule" description={`Only an admin can change a rule that is ${rule.status}.`}>
      <RuleValues rule={rule} />
    </Panel>
  );
}

import { Button, Group, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useOutletContext } from "react-router";
import { api, unwrap, useMe } from "../../api/index.js";
import { ErrorAlert, errorStatus, notifySuccess, Panel, UnsavedChangesGuard } from "../../ui/index.js";
import { at, type JudgedRule, refreshRules } from "../queries.js";
import { contentOf, DRAFT_STATUSES, isSameContent } from "./rule-content.js";
import { RuleFields } from "./rule-fields.js";
import { RuleValues } from "./rule-values.js";

function RuleEditor({ saved }: { saved: JudgedRule }): ReactNode {
  // It keeps the revision that editing began from, so that someone else's save meanwhile is a conflict.
  const [edited, setEdited] = useState<JudgedRule>();
  const [note, setNote] = useState("");
  const rule = edited ?? saved;
  const isChanged = !isSameContent(rule, saved);

  function discard(): void {
    setEdited(undefined);
    setNote("");
  }
  const save = useMutation({
    mutationFn() {
      const body = { ...contentOf(rule), revision: rule.revision, revision_note: note.trim() || undefined };
      return unwrap(api.PATCH("/api/v1/rules/{id}", { ...at(saved.id), body }));
    },
    async onSuccess({ revision }) {
      await refreshRules();
      discard();
      notifySuccess(`Saved as revision ${revision}`);
    },
    onError: refreshRules,
  });

  return (
    <>
      <RuleFields rule={rule} onChange={(changes) => setEdited({ ...rule, ...changes })} />
      <ErrorAlert title="The rule was not saved" error={save.error} />
      <Group gap="xs">
        <Button
          disabled={!isChanged || !rule.statement.trim()}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          Save
        </Button>
        <Button
          variant="default"
          disabled={!edited}
          onClick={() => {
            discard();
            save.reset();
          }}
        >
          {errorStatus(save.error) === 409 ? "Discard and load the latest" : "Discard"}
        </Button>
        {isChanged && (
          <TextInput
            w={360}
            maw="100%"
            maxLength={1000}
            aria-label="Why it changed"
            placeholder="Why it changed (optional)"
            value={note}
            onChange={(event) => setNote(event.currentTarget.value)}
          />
        )}
      </Group>
      <UnsavedChangesGuard when={isChanged} />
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

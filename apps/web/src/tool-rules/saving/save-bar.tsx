import { Button, Group, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { SaveDialog } from "../../analysis/save-dialog.js";
import { api, unwrap } from "../../api/index.js";
import { DRAFT_SIMULATOR_LINK } from "../../simulator/simulator-link.js";
import { ConfirmDialog, count, notifySuccess, StatusBadge, StickyFooter, useKept } from "../../ui/index.js";
import type { Change } from "../draft/changes.js";
import type { Draft } from "../draft/draft-store.js";
import type { SavedRules } from "../queries.js";
import { ChangeList } from "./change-list.js";
import { MergeDialog } from "./merge-dialog.js";
import { useSaving } from "./use-saving.js";

interface SaveBarProps {
  saved: SavedRules;
  draft: Draft;
  changes: readonly Change[];
  onReplace: (draft: Draft | undefined) => void;
}

/** Shown while there are unsaved changes. */
export function SaveBar({ saved, draft, changes, onReplace }: SaveBarProps): ReactNode {
  const [dialog, setDialog] = useState<"save" | "discard">();
  const [note = "", setNote] = useKept<string>("tool-rules.note");
  const stale = saved.revision !== draft.base.revision;
  const save = useSaving(
    () =>
      unwrap(
        api.PUT("/api/v1/tool-rules", {
          body: { policy: draft.policy, revision: draft.base.revision, note },
        }),
      ),
    ({ revision }) => {
      forget();
      notifySuccess(`Saved. Revision ${revision} is in force.`);
    },
  );

  function forget(): void {
    setNote(undefined);
    onReplace(undefined);
  }

  function close(): void {
    // An edit made while the save is under way would be cleared with the draft.
    if (save.isPending) return;
    setDialog(undefined);
    save.reset();
  }

  return (
    <StickyFooter label="Unsaved changes">
      <Group justify="space-between" gap="xs">
        <Group gap="xs">
          <Text size="sm" fw={600}>
            {count(changes.length, "unsaved change")}
          </Text>
          {stale ? (
            <StatusBadge tone="warning">Revision {saved.revision} was saved meanwhile</StatusBadge>
          ) : (
            <Text size="sm" c="dimmed">
              {draft.inMemoryOnly
                ? "Too large for this browser to keep: save before you close the tab."
                : "Kept in this browser. Not in force until you save."}
            </Text>
          )}
        </Group>
        <Group gap="xs">
          <Button variant="subtle" color="gray" onClick={() => setDialog("discard")}>
            Discard
          </Button>
          <Button variant="default" component={Link} to={DRAFT_SIMULATOR_LINK}>
            Try in Simulator
          </Button>
          <Button onClick={() => setDialog("save")}>{stale ? "Merge…" : "Save…"}</Button>
        </Group>
      </Group>

      {dialog === "save" && !stale && (
        <SaveDialog
          saved={saved.policy}
          draft={draft.policy}
          saving={save.isPending}
          error={save.error}
          onConfirm={() => save.mutate()}
          onClose={close}
        >
          <Stack>
            <ChangeList changes={changes} />
            <TextInput
              label="Note (optional)"
              placeholder="Why, for the list of revisions"
              maxLength={2000}
              value={note}
              onChange={(event) => setNote(event.currentTarget.value)}
            />
          </Stack>
        </SaveDialog>
      )}
      {dialog === "save" && stale && (
        <MergeDialog
          key={saved.revision}
          draft={draft}
          saved={saved}
          onClose={close}
          onMerged={(policy) => {
            close();
            onReplace({ base: saved, policy });
          }}
        />
      )}
      {dialog === "discard" && (
        <ConfirmDialog
          title={`Discard ${count(changes.length, "change")}?`}
          confirmLabel="Discard"
          size="lg"
          danger
          onConfirm={forget}
          onClose={close}
        >
          <ChangeList changes={changes} />
        </ConfirmDialog>
      )}
    </StickyFooter>
  );
}

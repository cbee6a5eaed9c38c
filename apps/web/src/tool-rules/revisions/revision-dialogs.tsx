import { Button, Modal, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { SaveDialog } from "../../analysis/save-dialog.js";
import { api, unwrap } from "../../api/index.js";
import { errorStatus, Loaded, notifySuccess } from "../../ui/index.js";
import { changesBetween } from "../draft/changes.js";
import { exportPolicy } from "../export-policy.js";
import { revisionQuery, type SavedRules } from "../queries.js";
import { ChangeList } from "../saving/change-list.js";
import { useSaving } from "../saving/use-saving.js";

interface RevisionDialogProps {
  revision: number;
  onClose: () => void;
}

export function RevisionDialog({ revision, onClose }: RevisionDialogProps): ReactNode {
  const before = useQuery(revisionQuery(revision - 1));
  const after = useQuery(revisionQuery(revision));
  return (
    <Modal opened size="lg" title={`What revision ${revision} changed`} onClose={onClose}>
      <Loaded query={after}>
        {({ policy }) => (
          <Stack>
            <Loaded query={before}>
              {(earlier) => <ChangeList changes={changesBetween(earlier.policy, policy)} />}
            </Loaded>
            <Button
              variant="default"
              ml="auto"
              leftSection={<Download size={14} />}
              onClick={() => exportPolicy(policy, `tool-rules-${revision}`)}
            >
              Export this revision
            </Button>
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}

export function RestoreDialog({
  revision,
  saved,
  onClose,
}: RevisionDialogProps & { saved: SavedRules }): ReactNode {
  const restored = useQuery(revisionQuery(revision));
  const restore = useSaving(
    () =>
      unwrap(
        api.POST("/api/v1/tool-rules/revisions/{revision}/restore", {
          params: { path: { revision } },
          body: { revision: saved.revision },
        }),
      ),
    (result) => {
      notifySuccess(`Restored, as revision ${result.revision}.`);
      onClose();
    },
  );
  const stale = errorStatus(restore.error) === 409;

  if (!restored.data) {
    return (
      <Modal opened title={`Restore revision ${revision}?`} onClose={onClose}>
        <Loaded query={restored}>{() => null}</Loaded>
      </Modal>
    );
  }
  const { policy } = restored.data;
  return (
    <SaveDialog
      saved={saved.policy}
      draft={policy}
      restoring={revision}
      saving={restore.isPending}
      error={
        stale
          ? "Someone saved the rules meanwhile, so nothing was restored. The list above now includes undoing their changes."
          : restore.error
      }
      onConfirm={restore.mutate}
      onClose={onClose}
    >
      <Text size="sm">
        Its rules come into force at once, as a new revision. Compared with revision {saved.revision}:
      </Text>
      <ChangeList changes={changesBetween(saved.policy, policy)} />
    </SaveDialog>
  );
}

import { Anchor, Stack } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { ConfirmDialog, ErrorAlert } from "../ui/index.js";
import { deciderNames } from "./examples.js";
import { Section } from "./report-parts.js";
import { ExampleCalls, FailingTests, RecentFlips } from "./saving/impact-details.js";
import { ImpactFigures } from "./saving/impact-figures.js";
import { NewFindings } from "./saving/new-findings.js";
import { useImpact } from "./saving/use-impact.js";

export interface SaveDialogProps {
  saved: PolicyDocument;
  draft: PolicyDocument;
  /** Set when `draft` is this earlier revision, and not the editor's draft. */
  restoring?: number;
  saving: boolean;
  /** Why the last try failed. A conflict never arrives here: the editor handles it. */
  error: unknown;
  onConfirm: () => void;
  onClose: () => void;
  /** The editor's list of the rules that were added, changed, moved and removed. */
  children: ReactNode;
}

/** Rendered only while it is open. Saving never waits for the checks: a mistake may need mending at once. */
export function SaveDialog({
  saved,
  draft,
  restoring,
  saving,
  error,
  onConfirm,
  onClose,
  children,
}: SaveDialogProps): ReactNode {
  const { diff, preview, warnings } = useImpact(saved, draft);
  const nameOf = deciderNames(draft, saved);
  const breaksTests = preview.data?.tests.failures.some(({ already_failing }) => !already_failing);
  const failed = [diff, preview, warnings].find((query) => query.error);
  const verb = restoring === undefined ? "Save" : "Restore";
  const rules = restoring === undefined ? "draft" : undefined;
  return (
    <ConfirmDialog
      title={restoring === undefined ? "Save tool rules" : `Restore revision ${restoring}?`}
      confirmLabel={breaksTests ? `${verb} anyway` : verb}
      size={800}
      danger={breaksTests}
      loading={saving}
      error={error}
      onConfirm={onConfirm}
      onClose={onClose}
    >
      <Stack>
        <ImpactFigures diff={diff} preview={preview} />
        {failed && (
          <Stack gap={4} align="flex-start">
            <ErrorAlert error={failed.error} title="The rules could not be checked" />
            <Anchor component="button" type="button" fz="sm" onClick={() => failed.refetch()}>
              Retry
            </Anchor>
          </Stack>
        )}
        <Stack mah="max(200px, 100dvh - 320px)" mx={-4} px={4} pos="relative" style={{ overflowY: "auto" }}>
          {warnings.data && <NewFindings findings={warnings.data} nameOf={nameOf} />}
          <Section title="What changes">{children}</Section>
          {preview.data && <FailingTests preview={preview.data} rules={rules} />}
          {diff.data && <ExampleCalls diff={diff.data} rules={rules} nameOf={nameOf} />}
          {preview.data && <RecentFlips preview={preview.data} rules={rules} nameOf={nameOf} />}
        </Stack>
      </Stack>
    </ConfirmDialog>
  );
}

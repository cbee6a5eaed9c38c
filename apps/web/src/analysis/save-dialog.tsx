import type { PolicyDocument } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../ui/index.js";

export interface SaveDialogProps {
  saved: PolicyDocument;
  draft: PolicyDocument;
  saving: boolean;
  /** Why the last try failed. A conflict never arrives here: the editor handles it. */
  error: unknown;
  onConfirm: () => void;
  onClose: () => void;
  /** The editor's list of the rules that were added, changed, moved and removed. */
  children: ReactNode;
}

/** Rendered only while it is open. */
export function SaveDialog({ saving, error, onConfirm, onClose, children }: SaveDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title="Save tool rules"
      confirmLabel="Save"
      size="lg"
      loading={saving}
      error={error}
      onConfirm={onConfirm}
      onClose={onClose}
    >
      {children}
    </ConfirmDialog>
  );
}

import type { ReactNode } from "react";
import { ConfirmDialog } from "./confirm-dialog.js";
import { useChange } from "./use-action.js";

interface RemovalDialogProps {
  title: string;
  confirmLabel: string;
  remove: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function RemovalDialog({ remove, ...dialog }: RemovalDialogProps): ReactNode {
  const removal = useChange(remove, dialog.onClose);
  return (
    <ConfirmDialog
      {...dialog}
      danger
      loading={removal.isPending}
      error={removal.error}
      onConfirm={removal.mutate}
    />
  );
}

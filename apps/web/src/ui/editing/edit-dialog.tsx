import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { ConfirmDialog, type ConfirmDialogProps } from "../confirm-dialog.js";
import { useDiscarding } from "./discarding.js";
import { EditNotices } from "./edit-notices.js";
import type { EditState } from "./use-edit.js";

interface EditDialogProps
  extends Pick<ConfirmDialogProps, "title" | "confirmLabel" | "size" | "disabled" | "onClose" | "children"> {
  edit: EditState;
  /** In place of `edit.submit`, to check the fields first. */
  onConfirm?: () => void;
}

/** A form in a dialog, with its notices. It asks before Escape or Cancel throws typed work away. */
export function EditDialog({ edit, children, onClose, disabled, ...dialog }: EditDialogProps): ReactNode {
  const { discard, question } = useDiscarding(edit, onClose);
  return (
    <>
      <ConfirmDialog
        onConfirm={edit.submit}
        {...dialog}
        loading={edit.isPending}
        disabled={disabled || edit.conflicts.length > 0}
        onClose={discard}
      >
        <Stack>
          <div key={edit.fieldsKey}>{children}</div>
          <EditNotices edit={edit} />
        </Stack>
      </ConfirmDialog>
      {question}
    </>
  );
}

import { Button, Group, Modal, type ModalProps, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ErrorAlert } from "./error-alert.js";
import type { FieldLabels } from "./field-names.js";
import { useTopDialog } from "./use-top-dialog.js";

export interface ConfirmDialogProps {
  /** Leave it out to open the dialog by rendering it. */
  opened?: boolean;
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  loading?: boolean;
  disabled?: boolean;
  error?: unknown;
  labels?: FieldLabels;
  size?: ModalProps["size"];
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** A question. A failure shows in place. One that has fields to fill in is an `EditDialog`. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { opened = true, cancelLabel = "Cancel", children, onClose } = props;
  return (
    <Modal
      {...useTopDialog(opened)}
      opened={opened}
      onClose={onClose}
      title={props.title}
      size={props.size}
      closeOnClickOutside={false}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          // React bubbles events through portals, to any form that rendered this dialog.
          event.stopPropagation();
          props.onConfirm();
        }}
      >
        <Stack>
          <Text component="div" size="sm" style={{ overflowWrap: "anywhere" }}>
            {children}
          </Text>
          <ErrorAlert error={props.error} labels={props.labels} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {cancelLabel}
            </Button>
            <Button
              type="submit"
              color={props.danger ? "red" : undefined}
              loading={props.loading}
              disabled={props.disabled}
            >
              {props.confirmLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

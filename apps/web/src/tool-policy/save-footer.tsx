import { Button, Group, Paper, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { count, UnsavedChangesGuard } from "../ui/index.js";
import { SaveDialog, type SaveDialogProps } from "./save-dialog.js";
import classes from "./tool-policy.module.css";

export function SaveFooter({
  onCancel,
  ...save
}: Omit<SaveDialogProps, "onClose"> & { onCancel: () => void }): ReactNode {
  const [confirming, setConfirming] = useState(false);
  const unsaved = save.edits.length;
  return (
    <Paper
      component="section"
      aria-label="Saving"
      withBorder
      shadow="md"
      px="md"
      py="xs"
      className={classes.footer}
    >
      <Group gap="xs">
        <Text role="status" size="sm" flex={1} {...(unsaved > 0 ? { fw: 550 } : { c: "dimmed" })}>
          {unsaved > 0 ? count(unsaved, "unsaved change") : "No unsaved changes"}
        </Text>
        <Button variant="default" disabled={unsaved === 0} onClick={onCancel}>
          Cancel
        </Button>
        <Button disabled={unsaved === 0} onClick={() => setConfirming(true)}>
          Save
        </Button>
      </Group>
      <UnsavedChangesGuard when={unsaved > 0} />
      {confirming && <SaveDialog {...save} onClose={() => setConfirming(false)} />}
    </Paper>
  );
}

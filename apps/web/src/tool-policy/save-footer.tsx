import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { count, StickyFooter } from "../ui/index.js";
import { SaveDialog, type SaveDialogProps } from "./save-dialog.js";

export function SaveFooter(save: Omit<SaveDialogProps, "onClose">): ReactNode {
  const [confirming, setConfirming] = useState(false);
  const unsaved = save.edits.length;
  return (
    <StickyFooter label="Saving">
      <Group gap="xs">
        <Text role="status" size="sm" flex={1} {...(unsaved > 0 ? { fw: 550 } : { c: "dimmed" })}>
          {unsaved > 0 ? count(unsaved, "unsaved change") : "No unsaved changes"}
        </Text>
        <Button variant="default" disabled={unsaved === 0} onClick={save.discard}>
          Cancel
        </Button>
        <Button disabled={unsaved === 0} onClick={() => setConfirming(true)}>
          Save
        </Button>
      </Group>
      {confirming && <SaveDialog {...save} onClose={() => setConfirming(false)} />}
    </StickyFooter>
  );
}

import { Button, Stack, Text } from "@mantine/core";
import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../api/index.js";
import { ConfirmDialog, count, notifySuccess, useChange } from "../ui/index.js";

function MaskAgainDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [read, setRead] = useState(0);

  async function maskAll(): Promise<string> {
    const totals = { read: 0, calls: 0, transcripts: 0 };
    let cursor: string | undefined;
    do {
      const page = await unwrap(api.POST("/api/v1/tool-calls/mask-again", { body: { cursor } }));
      totals.read += page.calls_read;
      totals.calls += page.calls_changed;
      totals.transcripts += page.transcripts_changed;
      setRead(totals.read);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    return `Masked more in ${totals.calls.toLocaleString()} of ${count(totals.read, "call")} and in ${count(totals.transcripts, "transcript")}.`;
  }

  const masking = useChange(maskAll, (summary) => {
    notifySuccess(summary);
    onClose();
  });

  return (
    <ConfirmDialog
      title="Mask stored calls again?"
      confirmLabel="Mask again"
      cancelLabel={masking.isPending ? "Close" : "Cancel"}
      danger
      loading={masking.isPending}
      error={masking.error}
      onConfirm={masking.mutate}
      onClose={onClose}
    >
      <Stack gap="xs">
        <Text size="sm">
          Every stored call, and every simulation's transcript, loses the secrets that are recognised today
          and the values at the masked paths in Settings. This cannot be undone.
        </Text>
        {masking.isPending && (
          <Text size="sm" c="dimmed" role="status">
            {count(read, "call")} read so far. It goes on while this tab is open.
          </Text>
        )}
      </Stack>
    </ConfirmDialog>
  );
}

export function MaskAgain(): ReactNode {
  const [opened, setOpened] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<EyeOff size={14} />} onClick={() => setOpened(true)}>
        Mask again
      </Button>
      {opened && <MaskAgainDialog onClose={() => setOpened(false)} />}
    </>
  );
}

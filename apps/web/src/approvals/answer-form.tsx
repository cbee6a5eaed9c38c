import { Button, Group, Stack, Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { api, unwrap } from "../api/index.js";
import { ErrorAlert, notifySuccess, Panel, useChange, useKept } from "../ui/index.js";

export function AnswerForm({ id }: { id: string }): ReactNode {
  const [note = "", setNote] = useKept<string>(`approval.${id}`);
  const answer = useChange(async (approved: boolean) => {
    const body = { approved, note: note.trim() || undefined };
    await unwrap(api.POST("/api/v1/approvals/{id}/answer", { params: { path: { id } }, body }));
    setNote(undefined);
    notifySuccess(approved ? "Approved. The call can run once." : "Denied.");
  });
  const pressing = (approved: boolean) => ({
    size: "md",
    loading: answer.isPending && answer.variables === approved,
    disabled: answer.isPending && answer.variables !== approved,
    onClick: () => answer.mutate(approved),
  });

  return (
    <Panel title="Your answer">
      <Stack gap="sm">
        <Textarea
          label="Note (optional)"
          description="If you deny the call, the agent is told this."
          autosize
          maxLength={2000}
          value={note}
          onChange={(event) => setNote(event.currentTarget.value || undefined)}
        />
        <ErrorAlert error={answer.error} />
        <Group grow>
          <Button variant="default" {...pressing(false)}>
            Deny
          </Button>
          <Button {...pressing(true)}>Approve</Button>
        </Group>
      </Stack>
    </Panel>
  );
}

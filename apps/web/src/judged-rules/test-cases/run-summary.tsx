import { Button, Group, Progress, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { api, unwrap } from "../../api/index.js";
import { count, notifyFailure, OutOfDateBadge, StatusBadge, useAction } from "../../ui/index.js";
import { at, refreshRules } from "../queries.js";
import { isUnderWay, type Run } from "./runs.js";

export function RunBadge({ run: { status, pass_rate, errors, total } }: { run: Run }): ReactNode {
  if (pass_rate !== null && errors === total)
    return <StatusBadge tone="warning">Nothing was judged</StatusBadge>;
  if (pass_rate !== null) {
    // Rounded down, so that only a clean run shows 100%.
    const percent = Math.floor(pass_rate * 100 + 1e-9);
    return <StatusBadge tone={pass_rate === 1 ? "good" : "bad"}>{percent}% passing</StatusBadge>;
  }
  const label = {
    queued: "Waiting for a worker",
    running: "Running",
    cancelled: "Cancelled",
    finished: "No cases",
  }[status];
  return (
    <StatusBadge tone={status === "queued" || status === "running" ? "info" : "neutral"}>{label}</StatusBadge>
  );
}

export function tallyOf({ done, total, passing, failing, errors }: Run): string {
  const judged = done < total ? `${done} of ${total} judged: ` : "";
  return `${judged}${passing} passing, ${failing} failing, ${count(errors, "error")}`;
}

/** How a run stands and, while it is under way, its progress and a way to cancel it. */
export function RunSummary({ run }: { run: Run }): ReactNode {
  const cancel = useAction({
    mutationFn: () => unwrap(api.POST("/api/v1/test-runs/{id}/cancel", at(run.id))),
    onSuccess: refreshRules,
    onError: (error) => notifyFailure("The run was not cancelled", error),
  });
  return (
    <Stack gap={6} flex="1 1 280px">
      <Group gap="xs">
        <Group gap="xs" role="status" aria-label="Run">
          {run.stale && <OutOfDateBadge />}
          <Group style={run.stale ? { filter: "grayscale(1)" } : undefined}>
            <RunBadge run={run} />
          </Group>
          <Text size="sm">
            {tallyOf(run)}
            {run.stale && ", before the rule or its cases last changed"}
          </Text>
        </Group>
        {isUnderWay(run) && (
          <Button
            size="compact-xs"
            variant="default"
            loading={cancel.isPending}
            onClick={() => cancel.mutate()}
          >
            Cancel run
          </Button>
        )}
      </Group>
      {isUnderWay(run) && (
        <Progress size="xs" aria-label="Cases judged" value={(run.done / run.total) * 100} />
      )}
    </Stack>
  );
}

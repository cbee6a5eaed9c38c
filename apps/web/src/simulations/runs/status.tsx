import { Progress, Text } from "@mantine/core";
import { Clock, Flag, LoaderCircle, Square } from "lucide-react";
import type { ReactNode } from "react";
import { StatusBadge } from "../../ui/index.js";
import type { Run } from "../queries.js";

const LOOKS = {
  queued: { tone: "neutral", icon: Clock, children: "Queued" },
  running: { tone: "info", icon: LoaderCircle, children: "Running" },
  completed: { tone: "info", icon: Flag, children: "Completed" },
  stopped: { tone: "neutral", icon: Square, children: "Stopped" },
  passed: { tone: "good", children: "Passed" },
  failed: { tone: "bad", children: "Failed" },
  error: { tone: "warning", children: "Error" },
  matched: { tone: "good", children: "Matched" },
  contradicted: { tone: "bad", children: "Contradicted" },
  unmentioned: { tone: "bad", children: "Unmentioned" },
} as const;

/** The status of a run, a scenario, a check or a criterion. */
export function Status({ status }: { status: keyof typeof LOOKS }): ReactNode {
  return <StatusBadge {...LOOKS[status]} flex="none" />;
}

const PARTS = [
  ["passed", "green", "passed"],
  ["failed", "red", "failed"],
  ["error", "yellow", "in error"],
  ["stopped", "gray", "stopped"],
  ["running", undefined, "running"],
  ["queued", undefined, "queued"],
] as const;

export function RunProgress({ counts }: Pick<Run, "counts">): ReactNode {
  const parts = PARTS.filter(([status]) => counts[status] > 0);
  const total = parts.reduce((sum, [status]) => sum + counts[status], 0);
  return (
    <div>
      <Text size="sm">{parts.map(([status, , words]) => `${counts[status]} ${words}`).join(" · ")}</Text>
      <Progress.Root size={5} mt={4} aria-hidden>
        {parts.map(
          ([status, color]) =>
            color && (
              <Progress.Section
                key={status}
                color={color}
                value={(100 * counts[status]) / total}
                withAria={false}
              />
            ),
        )}
      </Progress.Root>
    </div>
  );
}

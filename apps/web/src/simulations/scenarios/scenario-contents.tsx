import { Group, Text } from "@mantine/core";
import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { count, StatusBadge } from "../../ui/index.js";
import type { SavedScenario } from "../queries.js";

export function ScenarioContents({ steps, allow_live }: SavedScenario): ReactNode {
  const total = (part: "checks" | "criteria"): number =>
    steps.reduce((sum, step) => sum + step[part].length, 0);
  return (
    <Group gap="xs">
      <Text size="sm" c="dimmed">
        {count(steps.length, "step")} · {count(total("checks"), "check")} ·{" "}
        {count(total("criteria"), "criterion", "criteria")}
      </Text>
      {allow_live.length > 0 && (
        <StatusBadge tone="warning" icon={Zap}>
          {allow_live.length} allowed live
        </StatusBadge>
      )}
    </Group>
  );
}

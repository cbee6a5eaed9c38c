import { Badge, Group } from "@mantine/core";
import { isInForce, type Modality, type RuleStatus, type Severity, type Verdict } from "@rulebench/rule-eval";
import { Ban, Check, CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import { StatusBadge } from "../ui/index.js";

const VERDICT_LOOKS = {
  ALLOW: { tone: "good", icon: Check },
  NEEDS_CONFIRMATION: { tone: "warning", icon: CircleHelp },
  DENY: { tone: "bad", icon: Ban },
} as const;

const SEVERITY_COLORS = { LOW: "gray", MEDIUM: "gray", HIGH: "orange", CRITICAL: "red" };

export function VerdictBadge({ verdict, count }: { verdict: Verdict; count?: number }): ReactNode {
  const look = VERDICT_LOOKS[verdict];
  return (
    <StatusBadge {...look} tone={count === 0 ? "neutral" : look.tone}>
      {count === undefined ? verdict : `${count} ${verdict}`}
    </StatusBadge>
  );
}

export function RuleStatusBadge({ status }: { status: RuleStatus }): ReactNode {
  return <StatusBadge tone={isInForce({ status }) ? "good" : "neutral"}>{status}</StatusBadge>;
}

export function RuleBadges({
  rule,
}: {
  rule: { modality: Modality; severity: Severity; status?: RuleStatus };
}): ReactNode {
  return (
    <Group gap={4}>
      <Badge variant="default">{rule.modality}</Badge>
      <Badge color={SEVERITY_COLORS[rule.severity]}>{rule.severity}</Badge>
      {rule.status && <RuleStatusBadge status={rule.status} />}
    </Group>
  );
}

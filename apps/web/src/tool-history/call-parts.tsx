import { Anchor, Text } from "@mantine/core";
import { Eye, Hand } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useMe } from "../api/index.js";
import { ruleLink } from "../tool-rules/rule-link.js";
import { EffectBadge, StatusBadge, Wrappable } from "../ui/index.js";
import type { RecordedCall } from "./queries.js";

const OUTCOMES = {
  succeeded: { tone: "good", label: "Succeeded" },
  failed: { tone: "bad", label: "Failed" },
  not_run: { tone: "neutral", label: "Not run" },
} as const;

const STATUSES = {
  waiting: { tone: "warning", icon: Hand, children: "Needs approval" },
  approved: { tone: "good", children: "Approved" },
  declined: { tone: "bad", children: "Declined" },
  unanswered: { tone: "neutral", children: "Not answered" },
  shadow: { tone: "info", icon: Eye, children: "Ran in shadow mode" },
} as const;

/** The decision, or for an `ask` what came of it. */
export function StatusOf({ call: { status, effect } }: { call: RecordedCall }): ReactNode {
  if (status === "allowed" || status === "blocked" || status === "refused")
    return <EffectBadge effect={effect} decided />;
  return <StatusBadge {...STATUSES[status]} />;
}

export function OutcomeOf({ call: { outcome, status } }: { call: RecordedCall }): ReactNode {
  if (!outcome) {
    return (
      <Text span inherit c="dimmed">
        {status === "blocked" || status === "refused" ? "Not run" : "Not reported"}
      </Text>
    );
  }
  const { tone, label } = OUTCOMES[outcome.status];
  return <StatusBadge tone={tone}>{label}</StatusBadge>;
}

export function DecidedBy({ call: { rule_id, decided_by } }: { call: RecordedCall }): ReactNode {
  const isAdmin = useMe().role === "admin";
  if (rule_id === null) {
    return (
      <Text span inherit c="dimmed">
        {decided_by === "default" ? "Workspace default" : "Could not be decided"}
      </Text>
    );
  }
  if (!isAdmin) return <Wrappable>{rule_id}</Wrappable>;
  return (
    <Anchor component={Link} to={ruleLink(rule_id)} inherit>
      <Wrappable>{rule_id}</Wrappable>
    </Anchor>
  );
}

/** The monitoring rules that would have decided the call. */
export function Monitored({ call: { monitored } }: { call: RecordedCall }): ReactNode {
  if (!monitored) return null;
  return (
    <Text size="xs" c="dimmed">
      <Wrappable>{`Would have applied: ${monitored.join(", ")}`}</Wrappable>
    </Text>
  );
}

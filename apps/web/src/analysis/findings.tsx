import { Anchor, Group, Stack, Text, Tooltip } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import type { Finding, FindingKind } from "@rulebench/policy-core/analysis";
import { type ReactNode, startTransition, useEffect, useState } from "react";
import { simulatorLink } from "../simulator/simulator-link.js";
import { notifyFailure, StatusBadge } from "../ui/index.js";
import { runInBackground } from "./background/run-in-background.js";
import { useLintOptions } from "./queries.js";

export type { Finding };

type FindingsByRule = ReadonlyMap<string, readonly Finding[]>;

const PAUSE_MS = 200;

export const FINDING_LABELS: Record<FindingKind, string> = {
  unreachable: "Never decides",
  contradiction: "Conditions clash",
  never_matches: "Never matches",
  unknown_tool: "Unknown tool",
  unknown_role: "Unknown role",
  unknown_user: "Unknown person",
  unknown_agent: "Unknown agent",
  unknown_attribute: "Unknown attribute",
  unknown_rule: "Unknown judged rule",
  doubtful_subject: "Check the subject",
  unknown_pack: "Unknown pack",
  unknown_group: "Unknown group",
  unknown_path: "Unknown parameter",
  unknown_value: "Unknown value",
  operand_type: "Wrong type",
  optional_parameter: "Can be escaped",
  missing_pack: "Can be escaped",
  not_all: "Did you mean any?",
  caller_as_param: "Not who calls",
  path_prefix: "Unsafe prefix",
  url_prefix: "Unsafe prefix",
  skipped_budget: "Budget can be skipped",
  secret_in_memory: "Keeps a secret",
  unused_memory: "Unused memory",
  not_checked: "Not fully checked",
};

/** A rule whose findings are as they were keeps the same list, so that its row is not drawn again. */
function groupByRule(findings: readonly Finding[], earlier: FindingsByRule): FindingsByRule {
  const byRule = new Map<string, readonly Finding[]>();
  for (const finding of findings)
    byRule.set(finding.rule_id, [...(byRule.get(finding.rule_id) ?? []), finding]);
  let isSame = byRule.size === earlier.size;
  for (const [id, list] of byRule) {
    const before = earlier.get(id);
    if (before && JSON.stringify(before) === JSON.stringify(list)) byRule.set(id, before);
    else isSame = false;
  }
  return isSame ? earlier : byRule;
}

/** Lint findings by rule id, worked out in the background at each pause in typing. `draft` must be a valid policy. */
export function useFindings(draft: PolicyDocument): FindingsByRule {
  const [findings, setFindings] = useState<FindingsByRule>(new Map());
  const options = useLintOptions();

  useEffect(() => {
    if (!options) return;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(async () => {
      try {
        const fresh = await runInBackground({ kind: "lint", policy: draft, options }, signal);
        startTransition(() => setFindings((earlier) => groupByRule(fresh, earlier)));
      } catch (error) {
        if (!signal.aborted) notifyFailure("The rules could not be checked for mistakes", error);
      }
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [draft, options]);

  return findings;
}

const toneOf = ({ severity }: Finding): "warning" | "info" => (severity === "warning" ? "warning" : "info");

/** A rule's findings: a small mark on its row in the list when `compact`, else in full, in its form. */
export function RuleFindings({
  findings,
  compact,
}: {
  findings: readonly Finding[];
  compact?: boolean;
}): ReactNode {
  const worst = findings.find(({ severity }) => severity === "warning") ?? findings[0];
  if (!worst) return null;
  if (compact) {
    return (
      <Tooltip
        multiline
        maw={420}
        label={findings.map(({ message }) => message).join("\n")}
        style={{ whiteSpace: "pre-line" }}
      >
        <span>
          <StatusBadge size="sm" display="flex" tone={toneOf(worst)}>
            {FINDING_LABELS[worst.kind]}
            {findings.length > 1 && ` +${findings.length - 1}`}
          </StatusBadge>
        </span>
      </Tooltip>
    );
  }
  return (
    <Stack gap={6} role="status" aria-label="Findings" mah={160} style={{ overflowY: "auto" }}>
      {findings.map((finding) => (
        <Group
          key={`${finding.kind} ${finding.at} ${finding.message}`}
          gap="xs"
          align="flex-start"
          wrap="nowrap"
        >
          <StatusBadge tone={toneOf(finding)} flex="none">
            {FINDING_LABELS[finding.kind]}
          </StatusBadge>
          <Text size="sm" style={{ overflowWrap: "anywhere" }}>
            {finding.message}{" "}
            {finding.example && (
              <Anchor
                href={simulatorLink({ ...finding.example, memory: finding.memory, draft: true })}
                target="_blank"
              >
                See such a call
              </Anchor>
            )}
          </Text>
        </Group>
      ))}
    </Stack>
  );
}

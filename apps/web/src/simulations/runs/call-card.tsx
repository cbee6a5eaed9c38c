import { Anchor, Button, Code, Group, Stack, Text, UnstyledButton } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type Decision, SIMULATION_STEPS } from "@rulebench/policy-core";
import type { Answer, CallRecord } from "@rulebench/scenarios";
import { Check, ChevronDown, ChevronRight, VenetianMask } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { may, useCurrentAgent } from "../../agents/current-agent.js";
import { useMe } from "../../api/index.js";
import { ConditionResults } from "../../conditions/index.js";
import { ruleLink } from "../../tool-rules/rule-link.js";
import { EffectBadge, Identifier, JsonView, StatusBadge } from "../../ui/index.js";
import { OutcomeBadge } from "../outcome-badge.js";
import classes from "../simulations.module.css";

const ANSWERERS: Record<string, string> = {
  ...Object.fromEntries(SIMULATION_STEPS.map(({ step, label }) => [step, label])),
  policy: "Tool policy",
  tool_rules: "Tool rules",
};

const STEP_LOOKS = {
  answered: { tone: "good", icon: Check, children: "Answered" },
  no_answer: { tone: "neutral", children: "No answer" },
  not_reached: { tone: "neutral", variant: "transparent", children: "Not reached" },
} as const;

export const nameMock = ({ set, index }: { set: string; index: number }): string =>
  `mock ${index + 1} of ${set}`;

function TraceRow({
  label,
  badge,
  children,
}: {
  label: string;
  badge: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className={classes.traceRow}>
      <Text size="sm" fw={550}>
        {label}
      </Text>
      {badge}
      <Stack gap={4} fz="sm" miw={0} w="100%">
        {children}
      </Stack>
    </li>
  );
}

function RuleDecision({ decision: { effect, rule_id, reason } }: { decision: Decision }): ReactNode {
  const isAdmin = useMe().role === "admin";
  const rule =
    rule_id && isAdmin ? (
      <Anchor component={Link} to={ruleLink(rule_id)} inherit underline="always">
        {rule_id}
      </Anchor>
    ) : (
      rule_id
    );
  return (
    <TraceRow label="Tool rules" badge={<EffectBadge effect={effect} decided />}>
      <span>
        {rule ? <>Rule {rule}</> : "Default"}: {reason}
      </span>
    </TraceRow>
  );
}

function Trace({ call }: { call: CallRecord }): ReactNode {
  return (
    <ol className={classes.rows} aria-label="How the call was decided">
      {call.tool_rules && <RuleDecision decision={call.tool_rules} />}
      {call.trace.map(({ step, status, reason, mocks = [] }, index) => (
        <TraceRow
          key={step}
          label={`${index + 1}. ${ANSWERERS[step]}`}
          badge={<StatusBadge {...STEP_LOOKS[status]} />}
        >
          {status !== "not_reached" && reason}
          {mocks.map((mock) => (
            <div key={nameMock(mock)}>
              <Text size="xs" c="dimmed">
                Tried {nameMock(mock)}: {mock.result.replace("_", " ")}
              </Text>
              {mock.conditions.length > 0 && <ConditionResults conditions={mock.conditions} />}
            </div>
          ))}
        </TraceRow>
      ))}
    </ol>
  );
}

function Exchange({ params, answer }: { params: unknown; answer: Answer | undefined }): ReactNode {
  const failure = answer ? answer.error : "No answer was recorded.";
  return (
    <div className={classes.exchange}>
      <div>
        <Text size="xs" c="dimmed" fw={550} mb={2}>
          Params
        </Text>
        <JsonView value={params} maxHeight={220} />
      </div>
      <div>
        <Text size="xs" c="dimmed" fw={550} mb={2}>
          {answer?.error ? "Error" : "Answer"}
        </Text>
        {failure ? <Text size="sm">{failure}</Text> : <JsonView value={answer?.value} maxHeight={220} />}
      </div>
    </div>
  );
}

function NestedCalls({ calls }: { calls: NonNullable<CallRecord["nested_calls"]> }): ReactNode {
  return [...calls.entries()].map(([at, { agent, tool, outcome, params, answer }]) => (
    <Stack key={at} gap={4} className={classes.excerpt}>
      <Group gap="xs">
        <Text size="sm">
          {agent} called <Code>{tool}</Code>
        </Text>
        <OutcomeBadge outcome={outcome} />
      </Group>
      <Exchange params={params} answer={answer} />
    </Stack>
  ));
}

/** One call: who answered it at a glance and, when opened, its values and its five-step trace. */
export function CallCard({ call }: { call: CallRecord }): ReactNode {
  const agent = useCurrentAgent();
  const [opened, { toggle }] = useDisclosure();
  const Chevron = opened ? ChevronDown : ChevronRight;
  const detail = call.answered_by === "tool_rules" ? call.tool_rules?.rule_id : call.mock?.set;
  const failed = ["live", "mock"].includes(call.outcome) && call.answer?.error !== undefined;
  return (
    <div className={classes.call}>
      <UnstyledButton className={classes.callHeading} aria-expanded={opened} onClick={toggle}>
        <Chevron size={14} />
        <Identifier size="sm" fw={700} maw="calc(100% - 22px)">
          {call.tool}
        </Identifier>
        <Text component="span" size="sm" ff="monospace" truncate flex="1 1 80px">
          {JSON.stringify(call.params).slice(0, 200)}
        </Text>
        <Text component="span" size="xs" c="dimmed" truncate maw={260}>
          {[ANSWERERS[call.answered_by], detail, failed && "gave an error"].filter(Boolean).join(" · ")}
        </Text>
        <OutcomeBadge outcome={call.outcome} />
      </UnstyledButton>
      {opened && (
        <Stack gap="sm" p="sm" pt={4}>
          <Exchange params={call.params} answer={call.answer} />
          <NestedCalls calls={call.nested_calls ?? []} />
          <Trace call={call} />
          {may(agent, "edit") && (
            <Button
              component={Link}
              to={`/agents/${agent.id}/mocks/new`}
              state={{ call }}
              variant="default"
              size="xs"
              w="fit-content"
              leftSection={<VenetianMask size={14} />}
            >
              Mock this call
            </Button>
          )}
        </Stack>
      )}
    </div>
  );
}

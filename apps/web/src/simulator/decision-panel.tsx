import { Anchor, Box, Group, Paper, Text, ThemeIcon, Title } from "@mantine/core";
import { describeApprovers } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { SaveAsTest } from "../analysis/save-as-test.js";
import { ruleLink } from "../tool-rules/rule-link.js";
import { ruleTitle } from "../tool-rules/wording/sentence.js";
import { useNames } from "../tool-rules/wording/use-names.js";
import { CopyTextButton, count, EFFECT_LOOKS, Wrappable } from "../ui/index.js";
import type { Evaluation } from "./evaluate.js";
import classes from "./simulator.module.css";

interface DecisionPanelProps {
  evaluation: Evaluation;
  link: string;
  masked: readonly string[];
}

export function DecisionPanel({
  evaluation: { call, explanation, policy, revision },
  link,
  masked,
}: DecisionPanelProps): ReactNode {
  const { agents } = useNames();
  const { context, trace, ...decision } = explanation;
  const { decided, color, icon: Icon } = EFFECT_LOOKS[decision.effect];
  const rule = policy.rules.find(({ id }) => id === decision.rule_id);

  const facts = {
    Role: context.role,
    Groups: count(context.group_count, "group"),
    "Tool pack": context.pack ?? "None",
    "Made by an agent": context.by_agent ? `Yes, ${agents.get(call.agent ?? "") ?? call.agent}` : "No",
    ...(decision.approvers && { "Who may answer": describeApprovers(decision) }),
    ...(decision.monitored && { "Would have applied": decision.monitored.join(", ") }),
    Rules: revision === undefined ? "Unsaved draft" : `Revision ${revision}`,
  };

  return (
    <Paper component="section" aria-label="Decision" withBorder className={classes.decision}>
      <Group align="flex-start" gap="sm" p="md">
        <ThemeIcon size={40} radius="md" color={color}>
          <Icon size={22} strokeWidth={2.2} />
        </ThemeIcon>
        <Box flex="1 1 220px" miw={0}>
          <Title order={2} fz={20} lh={1.15} c={color}>
            {decided}
          </Title>
          <Text size="sm" c="dimmed">
            {!rule ? (
              "Decided by the workspace default"
            ) : (
              <>
                Decided by rule{" "}
                <Anchor component={Link} to={ruleLink(rule.id)}>
                  {ruleTitle(rule)}
                </Anchor>
              </>
            )}
          </Text>
        </Box>
        <Group gap={6}>
          <SaveAsTest call={call} decision={decision} trace={trace} masked={masked} />
          <CopyTextButton size="xs" text={link}>
            Copy link
          </CopyTextButton>
        </Group>
      </Group>
      <Text px="md" pb="md" mt={-4}>
        <Wrappable>{decision.reason}</Wrappable>
      </Text>
      <dl className={classes.facts}>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Paper>
  );
}

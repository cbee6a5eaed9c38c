import { Anchor, Box, Group, Text, VisuallyHidden } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import type { DiffExample, ReplayExample } from "@rulebench/policy-core/analysis";
import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { type Simulation, simulatorLink } from "../simulator/simulator-link.js";
import { ruleTitle } from "../tool-rules/wording/sentence.js";
import { EffectBadge } from "../ui/index.js";
import classes from "./analysis.module.css";
import { CallSummary } from "./call-summary.js";

export type NameOfDecider = (ruleId: string | null) => string;

/** Names a rule from the first of these policies that has it. */
export const deciderNames =
  (...policies: (PolicyDocument | undefined)[]): NameOfDecider =>
  (id) => {
    if (id === null) return "the default";
    const rule = policies.flatMap((policy) => policy?.rules.find((each) => each.id === id) ?? [])[0];
    return `“${rule ? ruleTitle(rule) : id}”`;
  };

/** Which of the Simulator's rules gave a result. Undefined if neither did: the call might then open with another. */
export type SimulatorRules = "saved" | "draft" | undefined;

export function OpenInSimulator({
  simulation,
  rules,
}: {
  simulation: Simulation;
  rules: SimulatorRules;
}): ReactNode {
  if (!rules) return null;
  return (
    <Anchor
      component={Link}
      to={simulatorLink({ ...simulation, draft: rules === "draft" })}
      fz="xs"
      flex="none"
    >
      Open in Simulator
    </Anchor>
  );
}

interface ShortListProps<Item> {
  items: readonly Item[];
  /** How many to show until more are asked for. */
  first: number;
  children: (item: Item) => ReactNode;
}

export function ShortList<Item>({ items, first, children }: ShortListProps<Item>): ReactNode {
  const [shown, setShown] = useState(first);
  return (
    <ul className={classes.list}>
      {items.slice(0, shown).map((item) => (
        <li key={items.indexOf(item)}>{children(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <Anchor component="button" type="button" fz="xs" onClick={() => setShown(shown + 50)}>
            Show {Math.min(50, items.length - shown)} more
          </Anchor>
        </li>
      )}
    </ul>
  );
}

interface ExamplesProps {
  examples: readonly (ReplayExample & DiffExample)[];
  nameOf: NameOfDecider;
  rules: SimulatorRules;
  first: number;
}

/** Calls whose effect changes, each with a way into the Simulator. */
export function Examples({ examples, nameOf, rules, first }: ExamplesProps): ReactNode {
  return (
    <ShortList items={examples} first={first}>
      {({
        call,
        masked,
        before,
        after,
        before_rule_id,
        after_rule_id,
        classifier_fails,
        memory,
        memory_unknown,
      }) => (
        <>
          <Box flex="1 1 300px" miw={0}>
            <Group gap={6} mb={4}>
              <EffectBadge size="sm" effect={before} decided />
              <ArrowRight size={14} />
              <VisuallyHidden>becomes</VisuallyHidden>
              <EffectBadge size="sm" effect={after} decided />
              <Text size="xs" c="dimmed">
                by {nameOf(after_rule_id)}
                {before_rule_id !== after_rule_id && `, was ${nameOf(before_rule_id)}`}
                {classifier_fails && ", when a classifier gives no answer"}
                {memory_unknown && ", when a memory is unknown"}
              </Text>
            </Group>
            <CallSummary call={call} />
            {memory && (
              <Text size="xs" c="dimmed" lineClamp={2}>
                Remembered before it: {JSON.stringify(memory)}
              </Text>
            )}
          </Box>
          <OpenInSimulator simulation={{ ...call, masked, memory }} rules={rules} />
        </>
      )}
    </ShortList>
  );
}

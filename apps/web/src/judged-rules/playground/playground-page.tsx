import { Button, Group, SimpleGrid, Stack, Tabs, Text } from "@mantine/core";
import { Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { count, Page, Panel, useKept, useUrlFilters } from "../../ui/index.js";
import { ModelNotice } from "../model-notice.js";
import { useJudgedRules } from "../queries.js";
import { NEW_RULE } from "../rules/rule-content.js";
import { type Statement, StatementFields } from "../statement-fields.js";
import type { ChosenRule } from "./chosen-rule.js";
import { Results } from "./results.js";
import { RulePicker } from "./rule-picker.js";
import { EMPTY_SAMPLE, inputOf, type Sample } from "./sample.js";
import { Suggestions } from "./suggestions.js";
import { TestInput } from "./test-input.js";
import { isWaiting, useJudgements } from "./use-judgements.js";

export function PlaygroundPage(): ReactNode {
  const [filters, setFilters] = useUrlFilters({ mode: "pick", rules: "" });
  const [manual = NEW_RULE, setManual] = useKept<Statement>("playground.rule");
  const [sample = EMPTY_SAMPLE, setSample] = useKept<Sample>("playground.sample");
  const changeSample = (change: (sample: Sample) => Sample): void =>
    setSample((now = EMPTY_SAMPLE) => change(now));
  const { round, start, retry, stop } = useJudgements();
  const stored = useJudgedRules().data;

  const isManual = filters.mode === "manual";
  const ids = [...new Set(filters.rules.split(",").filter(Boolean))];
  const picked = ids.flatMap((id) => stored?.find((rule) => rule.id === id) ?? []);
  const typed = manual.statement.trim() ? [manual] : [];
  const rules: ChosenRule[] = isManual ? typed : picked;
  const input = inputOf(sample);
  const needs = [
    rules.length === 0 && (isManual ? "type a rule" : "pick a rule"),
    !input && "give a test input",
  ].filter(Boolean);

  return (
    <Page
      title="Playground"
      description="Try rules on sample code or a scenario. Nothing here is cached, audited or stored on the server."
    >
      <ModelNotice />
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Panel title="Rule definition">
          <Tabs value={isManual ? "manual" : "pick"} onChange={(mode) => setFilters({ mode })} mt={-8}>
            <Tabs.List mb="sm">
              <Tabs.Tab value="pick">Pick Rules</Tabs.Tab>
              <Tabs.Tab value="manual">Manual</Tabs.Tab>
            </Tabs.List>
            <Tabs.Panel value="pick">
              <RulePicker
                picked={picked}
                ids={ids}
                onChange={(ids) => setFilters({ rules: ids.join(",") })}
              />
            </Tabs.Panel>
            <Tabs.Panel value="manual">
              <StatementFields value={manual} onChange={(changes) => setManual({ ...manual, ...changes })} />
            </Tabs.Panel>
          </Tabs>
        </Panel>
        <Panel title="Test input">
          <Stack gap="sm">
            <TestInput
              sample={sample}
              onChange={(changes) => changeSample((now) => ({ ...now, ...changes }))}
              round={round}
            />
            <Suggestions rules={rules} sample={sample} onChange={changeSample} />
          </Stack>
        </Panel>
      </SimpleGrid>

      <Group gap="xs">
        <Button
          leftSection={<Play size={14} />}
          disabled={needs.length > 0}
          onClick={() => input && start(rules, input)}
        >
          {rules.length > 1 ? `Evaluate ${count(rules.length, "rule")}` : "Evaluate"}
        </Button>
        {round?.outcomes.some(isWaiting) && (
          <Button variant="default" leftSection={<Square size={12} />} onClick={stop}>
            Stop
          </Button>
        )}
        {needs.length > 0 && (
          <Text size="sm" c="dimmed">
            First {needs.join(" and ")}.
          </Text>
        )}
      </Group>

      {round && <Results round={round} rules={rules} input={input} onRetry={retry} />}
    </Page>
  );
}

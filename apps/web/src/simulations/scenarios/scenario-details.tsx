import { List, Stack } from "@mantine/core";
import { describeCheck } from "@rulebench/scenarios";
import type { ReactNode } from "react";
import { useCurrentAgent } from "../../agents/current-agent.js";
import { useMembers } from "../../api/index.js";
import { Details, NotPermitted, Page, Panel, Wrappable } from "../../ui/index.js";
import { READ_ONLY } from "../editor.js";
import { type SavedScenario, useAgentTools, useMockSets } from "../queries.js";
import classes from "../simulations.module.css";
import { AgentToolsPanel } from "./agent-tools-panel.js";
import { APPROVER_WORDS, draftOf, scenarioInWords } from "./scenario-draft.js";

const listOf = (texts: readonly string[]): ReactNode =>
  texts.length > 0 && (
    <List size="sm" listStyleType={texts.length > 1 ? "disc" : "none"} pl={texts.length > 1 ? "md" : 0}>
      {[...texts.entries()].map(([index, text]) => (
        <List.Item key={index}>
          <Wrappable>{text}</Wrappable>
        </List.Item>
      ))}
    </List>
  );

/** A scenario for someone who may not edit it. */
export function ScenarioDetails({ scenario }: { scenario: SavedScenario | undefined }): ReactNode {
  const agent = useCurrentAgent();
  const sets = useMockSets().data ?? [];
  const tools = useAgentTools();
  const member = useMembers().data?.find(({ id }) => id === scenario?.run_as);
  if (!scenario) return <NotPermitted>Only an Owner or a Contributor can add a scenario.</NotPermitted>;

  const draft = draftOf(scenario);
  const { name, category, mock_set_ids, allow_live, run_as, steps } = scenarioInWords(draft, { sets, tools });
  return (
    <Page
      title={name}
      back={{ label: "Scenarios", to: `/agents/${agent.id}/scenarios` }}
      description={READ_ONLY}
    >
      <div className={classes.withAside}>
        <Stack miw={0}>
          <Panel>
            <Details
              items={{
                Category: category,
                "Scenario mocks": listOf(mock_set_ids) || "None",
                "Allow live": listOf(allow_live),
                "Run as": member?.name ?? run_as ?? "Nobody: tool rules are not applied",
                ...(draft.approver && { "When a rule asks, the approver": APPROVER_WORDS[draft.approver] }),
              }}
            />
          </Panel>
          {[...steps.entries()].map(([index, step]) => (
            <Panel key={index} title={`Step ${index + 1}`}>
              <Details
                items={{
                  "User message": step.message,
                  "Step mocks": listOf(step.mock_set_ids),
                  Criteria: listOf(step.criteria),
                  Checks: listOf(step.checks.map(describeCheck)),
                }}
              />
            </Panel>
          ))}
        </Stack>
        <AgentToolsPanel scenario={draft} sets={sets} />
      </div>
    </Page>
  );
}

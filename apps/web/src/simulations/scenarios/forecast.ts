import { decideSimulatedCall } from "@rulebench/policy-core";
import { type CallRecord, type Mock, toolsReferredTo } from "@rulebench/scenarios";
import type { SavedMockSet, Tool } from "../queries.js";
import type { ScenarioDraft } from "./scenario-draft.js";

export interface Forecast {
  outcome: CallRecord["outcome"];
  why: string;
  /** Whether a call that no mock answers would not be live, so that Allow live would change something. */
  canAllow: boolean;
}

const SOURCES: Record<string, string> = {
  allow_live: "Allow live",
  policy: "Tool policy",
  default: "Built-in default",
};

/** What each tool will do in a scenario, as far as can be told before the agent has chosen its values. */
export function forecaster(
  scenario: ScenarioDraft,
  sets: readonly SavedMockSet[],
  tools: readonly Tool[],
): (tool: Tool) => Forecast {
  const mocksIn = (ids: string[]): { mock: Mock; tools: Tool[] }[] =>
    sets
      .filter(({ id }) => ids.includes(id))
      .flatMap(({ mocks }) => mocks.map((mock) => ({ mock, tools: toolsReferredTo(mock, tools) })));
  const shared = mocksIn(scenario.mock_set_ids);
  const byStep = scenario.steps.map((step) => [...mocksIn(step.mock_set_ids), ...shared]);

  return (tool) => {
    const { setting, built_in } = tool;
    const allow_live = scenario.allow_live.includes(tool.id);
    const { outcome, answered_by } = decideSimulatedCall(
      { tool: tool.name },
      { allow_live, setting, built_in },
    );
    const canAllow = outcome !== "live";
    const own = byStep.map((mocks) => mocks.filter((each) => each.tools.includes(tool)));
    if (own.every((mocks) => mocks.some(({ mock }) => !mock.conditions?.length))) {
      return { outcome: "mock", why: "A mock answers every call", canAllow };
    }
    const unlessMocked = own.some((mocks) => mocks.length > 0) ? ", unless a mock matches" : "";
    return { outcome, why: `${SOURCES[answered_by]}${unlessMocked}`, canAllow };
  };
}

import type { CallPattern, Check } from "@rulebench/scenarios";
import { choicesOf } from "../../pickers/index.js";
import { isComplete } from "../call-fields.js";
import type { SavedMockSet, SavedScenario, Tool } from "../queries.js";
import { type Keyed, keyed } from "../row-controls.js";

type Fields = Omit<SavedScenario, "id" | "revision" | "updated_at">;

export type StepDraft = Keyed<Fields["steps"][number]>;
export type ScenarioDraft = Omit<Fields, "steps"> & { steps: StepDraft[] };

export const blankStep = (): StepDraft => keyed({ message: "", mock_set_ids: [], criteria: [], checks: [] });

export function draftOf(scenario: Partial<Fields> = {}): ScenarioDraft {
  const {
    name = "",
    category = "",
    mock_set_ids = [],
    allow_live = [],
    run_as = null,
    approver,
    steps,
  } = scenario;
  return {
    name,
    category,
    mock_set_ids,
    allow_live,
    run_as,
    approver,
    steps: steps?.map(keyed) ?? [blankStep()],
  };
}

export const patternsOf = ({ called, not_called, in_order = [] }: Check): CallPattern[] =>
  [called ?? not_called ?? in_order].flat();

/** A criterion that was left blank is dropped. */
export function bodyOf(draft: ScenarioDraft): Fields {
  const steps = draft.steps.map(({ key: _key, ...step }) => ({
    ...step,
    criteria: step.criteria.filter((text) => text.trim()),
  }));
  return { ...draft, steps };
}

export const isScenarioComplete = ({ name, steps }: ScenarioDraft): boolean =>
  name.trim() !== "" &&
  steps.every(({ message, checks }) => message.trim() && checks.flatMap(patternsOf).every(isComplete));

export const APPROVER_WORDS = { approves: "Approves", denies: "Denies" } as const;

export const LABELS = {
  approver: "When a rule asks, the approver",
  mock_set_ids: "Mocks",
  "mock_set_ids[]": "Mock set",
  "allow_live[]": "Allow live, tool",
  "steps[]": "Step",
  message: "User message",
  "criteria[]": "Criterion",
  "checks[]": "Check",
  "conditions[]": "Condition",
  called: "Calls",
  not_called: "Does not call",
  in_order: "Calls in this order",
  "in_order[]": "Call",
};

/** A scenario with names in place of the ids of mock sets and tools. No two things get one name. */
export function scenarioInWords(
  draft: ScenarioDraft,
  { sets, tools }: { sets: readonly SavedMockSet[]; tools: readonly Tool[] },
): Fields {
  const namesOf = (ids: string[], items: readonly { id: string; name: string }[]): string[] => {
    const choices = ids.length > 0 ? choicesOf(items, []) : [];
    return ids.map((id) => choices.find(({ value }) => value === id)?.label ?? id);
  };
  const scenario = bodyOf(draft);
  return {
    ...scenario,
    mock_set_ids: namesOf(scenario.mock_set_ids, sets),
    allow_live: namesOf(scenario.allow_live, tools),
    steps: scenario.steps.map((step) => ({ ...step, mock_set_ids: namesOf(step.mock_set_ids, sets) })),
  };
}

export const categoriesOf = (scenarios: readonly SavedScenario[] = []): string[] =>
  [...new Set(scenarios.flatMap(({ category }) => category || []))].sort();

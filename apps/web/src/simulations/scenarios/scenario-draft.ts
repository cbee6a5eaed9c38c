import type { CallPattern, Check } from "@rulebench/scenarios";
import { isComplete } from "../call-fields.js";
import type { SavedScenario } from "../queries.js";
import { type Keyed, keyed } from "../row-controls.js";

type Fields = Omit<SavedScenario, "id" | "revision" | "updated_at">;

export type StepDraft = Keyed<Fields["steps"][number]>;
export type ScenarioDraft = Omit<Fields, "steps"> & { steps: StepDraft[] };

export const blankStep = (): StepDraft => keyed({ message: "", mock_set_ids: [], criteria: [], checks: [] });

export function draftOf(scenario: Partial<Fields> = {}): ScenarioDraft {
  const { name = "", category = "", mock_set_ids = [], allow_live = [], run_as = null, steps } = scenario;
  return { name, category, mock_set_ids, allow_live, run_as, steps: steps?.map(keyed) ?? [blankStep()] };
}

export const patternsOf = ({ called, not_called, in_order = [] }: Check): CallPattern[] =>
  [called ?? not_called ?? in_order].flat();

/** `undefined` while a field needs attention. A criterion that was left blank is dropped. */
export function readScenario(draft: ScenarioDraft): Fields | undefined {
  const steps = draft.steps.map(({ key: _key, ...step }) => ({
    ...step,
    criteria: step.criteria.filter((text) => text.trim()),
  }));
  const isReady = steps.every(
    ({ message, checks }) => message.trim() && checks.flatMap(patternsOf).every(isComplete),
  );
  return draft.name.trim() && isReady ? { ...draft, steps } : undefined;
}

export const categoriesOf = (scenarios: readonly SavedScenario[] = []): string[] =>
  [...new Set(scenarios.flatMap(({ category }) => category || []))].sort();

import { type MockSet, type Scenario, ScenarioSchema } from "@rulebench/scenarios";
import { type Static, Type } from "@sinclair/typebox";
import { Id, Input, Name, Nullable } from "../requests/index.js";

const { steps, allow_live, approver, category } = ScenarioSchema.properties;
const { message, criteria, checks, mock_sets } = steps.items.properties;

const MockSetIds = Type.Array(Id, {
  maxItems: mock_sets.maxItems,
  uniqueItems: true,
  description: "Tried in this order.",
});

const StepInput = Input({ message, mock_set_ids: Type.Optional(MockSetIds), criteria, checks });

export const ScenarioInput = Input({
  name: Name,
  category,
  mock_set_ids: Type.Optional(MockSetIds),
  allow_live,
  run_as: Type.Optional(
    Nullable({ ...Id, description: "A member, whose tool rules then apply to every call." }),
  ),
  approver,
  steps: Type.Array(StepInput, { minItems: 1, maxItems: steps.maxItems }),
});
export type ScenarioInput = Static<typeof ScenarioInput>;

/** A scenario as it is stored: nothing is left out, and mock sets are named by id. */
export const ScenarioDefinition = Type.Object({
  ...Type.Required(ScenarioInput).properties,
  approver,
  steps: Type.Array(Type.Required(StepInput)),
});
export type ScenarioDefinition = Static<typeof ScenarioDefinition>;

/** By tool id: where each tool of a scenario's Allow live pointed when that was turned on. */
export type LiveAddresses = Record<string, string | undefined>;

export function definitionOf(input: ScenarioInput): ScenarioDefinition {
  return {
    name: input.name.trim(),
    category: input.category?.trim() ?? "",
    mock_set_ids: input.mock_set_ids ?? [],
    allow_live: [...new Set(input.allow_live)],
    run_as: input.run_as ?? null,
    ...(input.approver && { approver: input.approver }),
    steps: input.steps.map((step) => ({ mock_set_ids: [], criteria: [], checks: [], ...step })),
  };
}

export const mockSetIdsOf = (definition: ScenarioDefinition): string[] =>
  [definition, ...definition.steps].flatMap(({ mock_set_ids }) => mock_set_ids);

/** The scenario as the library runs it. Every id must be a key of `mockSets`. */
export function toScenario(definition: ScenarioDefinition, mockSets: Record<string, MockSet>): Scenario {
  const setsOf = (ids: string[]): MockSet[] => ids.map((id) => mockSets[id] as MockSet);
  return {
    name: definition.name,
    allow_live: definition.allow_live,
    ...(definition.approver && { approver: definition.approver }),
    mock_sets: setsOf(definition.mock_set_ids),
    steps: definition.steps.map(({ mock_set_ids, ...step }) => ({
      ...step,
      mock_sets: setsOf(mock_set_ids),
    })),
  };
}

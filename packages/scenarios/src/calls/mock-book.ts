import type { Answer, Mock, MockSet } from "../format/mock-set.js";
import type { MockPlace } from "../format/result.js";
import type { Scenario } from "../format/scenario.js";
import { type SimulatedTool, toolsReferredTo } from "./simulated-tool.js";

/** A mock as the five steps see it: under the name that its tool has today. */
export interface Candidate extends Pick<Mock, "tool" | "conditions"> {
  readonly place: MockPlace;
  readonly original: Mock;
}

export interface MockBook {
  candidates(sets: readonly MockSet[] | undefined, tool: SimulatedTool): Candidate[];
  /** The mock's answer to one more call. */
  take(candidate: Candidate): Answer;
  unused(): MockPlace[];
}

const placed = (sets: readonly MockSet[]): Pick<Candidate, "place" | "original">[] =>
  sets.flatMap(({ name, mocks }) =>
    mocks.map((original, index) => ({ original, place: { set: name, index, tool: original.tool } })),
  );

/** Keeps count of the mocks' uses in one run of a scenario, so that the next run starts its sequences afresh. */
export function openMockBook(scenario: Scenario, tools: readonly SimulatedTool[]): MockBook {
  const uses = new Map<Mock, number>();
  const everySet = new Set([scenario, ...scenario.steps].flatMap(({ mock_sets = [] }) => mock_sets));

  return {
    candidates: (sets = [], tool) =>
      placed(sets)
        .filter(({ original }) => toolsReferredTo(original, tools).includes(tool))
        .map((mock) => ({ ...mock, tool: tool.name, conditions: mock.original.conditions })),

    take({ original }) {
      const used = uses.get(original) ?? 0;
      uses.set(original, used + 1);
      const { value, error } = original.sequence?.[used] ?? original.sequence?.at(-1) ?? original;
      return error === undefined ? { value } : { error };
    },

    unused: () =>
      placed([...everySet])
        .filter(({ original }) => !uses.has(original))
        .map(({ place }) => place),
  };
}

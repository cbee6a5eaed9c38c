// A memory is one more input. Proofs take it to hold anything at all, and an example says what it holds.
import { stepsOf } from "../../format/paths.js";
import { meaningOfMemory } from "../../memory/changes.js";
import { isTotal, kindOf } from "../../memory/definition.js";
import { memoryUsesOf } from "../../memory/uses.js";
import type { Condition, MemoryDefinition, PolicyDocument } from "../../schemas/policy.js";
import type { Budget } from "../search/budget.js";
import { createVariable, type TypedVariable } from "../search/variable.js";
import { found, IMPOSSIBLE, meets, type Solution } from "../solvers/solution.js";
import { operandsOf } from "../solvers/value-check.js";
import { type ConditionCheck, type Demands, NOT_KNOWN, solveReadings } from "./condition-checks.js";

export type Memories = NonNullable<PolicyDocument["memory"]>;

/** A count, a sum or a newest value, as the conditions with one `key` see it. */
export interface MemoryVariable {
  readonly name: string;
  readonly definition: MemoryDefinition;
  /** Where the key is in the params, for a memory with `by`. */
  readonly keySteps: ReturnType<typeof stepsOf> | undefined;
  readonly variable: TypedVariable<unknown, ConditionCheck>;
}

/** What the memories that a condition reads are, beyond their names. */
export const memoryMeanings = (condition: Condition, memories: Memories): string[] =>
  memoryUsesOf(condition).map(({ name }) =>
    Object.hasOwn(memories, name) ? meaningOfMemory(name, memories[name] as MemoryDefinition) : name,
  );

/** Only comparisons with numbers test a total, so one number from each stretch between those stands for all. */
function solveTotal(demands: Demands, { isCount }: { isCount: boolean }): Solution<unknown> {
  const operands = demands.flatMap(({ check }) => operandsOf(check.comparison) as number[]);
  const bounds = [0, ...operands].sort((a, b) => a - b);
  const whole = bounds.flatMap((bound) => [Math.floor(bound), Math.floor(bound) + 1]);
  const between = bounds.flatMap((bound, index) => [bound, (bound + (bounds[index + 1] ?? bound * 3)) / 2]);
  const fitting = [...whole, ...(isCount ? [] : between), Number.MAX_VALUE, NOT_KNOWN].find(
    (value) => !(typeof value === "number" && value < 0) && meets(demands, value),
  );
  return fitting === undefined ? IMPOSSIBLE : found(fitting);
}

function solveNewest(demands: Demands, budget: Budget): Solution<unknown> {
  const known = solveReadings(demands, budget);
  return known.kind !== "found" && meets(demands, NOT_KNOWN) ? found(NOT_KNOWN) : known;
}

export interface MemoryVariables {
  /** Undefined for a condition that is not modelled. */
  variableFor(condition: Condition, memories: Memories): MemoryVariable["variable"] | undefined;
  all(): MemoryVariable[];
}

export function createMemoryVariables(budget: Budget): MemoryVariables {
  const variables = new Map<string, MemoryVariable>();
  return {
    all: () => [...variables.values()],
    variableFor({ memory: name = "", key, value_from }, memories) {
      const definition = Object.hasOwn(memories, name) ? memories[name] : undefined;
      if (!definition || definition.collect || value_from !== undefined) return undefined;
      const kind = kindOf(definition);
      const keySteps =
        definition.by === undefined ? undefined : key ? stepsOf(key) : stepsOf(definition.by).slice(1);
      const id = JSON.stringify([meaningOfMemory(name, definition), keySteps]);
      function solve(demands: Demands): Solution<unknown> {
        budget.spend(demands.length ** 2);
        return isTotal(kind)
          ? solveTotal(demands, { isCount: kind === "count" })
          : solveNewest(demands, budget);
      }
      const known = variables.get(id) ?? {
        name,
        definition,
        keySteps,
        variable: createVariable<unknown, ConditionCheck>(isTotal(kind) ? 0 : undefined, solve, budget),
      };
      variables.set(id, known);
      return known.variable;
    },
  };
}

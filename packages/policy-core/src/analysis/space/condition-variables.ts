import { classifierKey } from "../../chain/classifiers.js";
import { tagCondition } from "../../conditions/kinds.js";
import { operatorOf } from "../../conditions/operators/table.js";
import type { JsonObject } from "../../format/json-values.js";
import { formatPath, type PathStep, stepsOf } from "../../format/paths.js";
import type { Comparison, Condition, Operand } from "../../schemas/policy.js";
import type { Budget } from "../search/budget.js";
import type { Atom } from "../search/formula.js";
import { createVariable, type TypedVariable } from "../search/variable.js";
import { found, IMPOSSIBLE, meets, type Solution } from "../solvers/solution.js";
import { EXAMPLE_USER } from "./caller-variables.js";
import { type ConditionCheck, type Demands, NOT_KNOWN, solveReadings } from "./condition-checks.js";
import { createMemoryVariables, type Memories, memoryMeanings } from "./memory-variables.js";
import { createOpaqueVariable } from "./opaque-variable.js";
import type { InHand } from "./stand-ins.js";
import { attributeOf, madeUpOperand, readingOf, solveWithUser } from "./user-operands.js";

type ValueVariable = TypedVariable<unknown, ConditionCheck>;

interface Located {
  readonly comparison: Comparison;
  readonly variable: ValueVariable;
  readonly steps: readonly PathStep[];
  readonly needsValue?: boolean;
}

export interface ConditionVariables {
  /** Whether the condition lets its rule apply. */
  holds(condition: Condition, options: { unknownPasses: boolean; memories: Memories }): Atom;
  inHand(): InHand;
  /** The params in hand, and the sets of attributes that may go with them, the likeliest first. */
  valuesFor(userId: string): { params: JsonObject; attributeChoices: JsonObject[] };
}

const meaningOf = (comparison: Comparison, steps: readonly PathStep[]): string => {
  const { op, value, value_from, match, not, required, ignore_case } = comparison;
  return JSON.stringify([formatPath(steps), op, value, value_from, match, !not, !required, !ignore_case]);
};

function getOrCreate<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

/** One variable for each top-level parameter, each classifier's answer and each memory. */
export function createConditionVariables(budget: Budget): ConditionVariables {
  const parameters = new Map<string, ValueVariable>();
  const classifiers = new Map<string, ValueVariable>();
  const opaque = new Map<string, ReturnType<typeof createOpaqueVariable>>();
  const remembered = createMemoryVariables(budget);
  const attributes = new Map<string, Operand>();
  const solveParameter = (demands: Demands): Solution<unknown> => solveReadings(demands, budget);
  const solveAnswer = (demands: Demands): Solution<unknown> =>
    meets(demands, NOT_KNOWN) ? found(NOT_KNOWN) : solveReadings(demands, budget);
  // Params are an object, so a path that starts with a position reads the same in every call.
  const positions: ValueVariable = createVariable<unknown, ConditionCheck>(
    {},
    (demands) => (meets(demands, {}) ? found({}) : IMPOSSIBLE),
    budget,
  );

  /** Where a condition's value is, and what is left of its path from there. Undefined if that is not modelled. */
  function locate(definition: Condition, memories: Memories): Located | undefined {
    const condition = tagCondition(definition);
    switch (condition.kind) {
      case "param": {
        const { comparison } = condition;
        const steps = stepsOf(comparison.path);
        const [name, ...rest] = steps;
        if (typeof name !== "string") return { comparison, variable: positions, steps };
        const variable = getOrCreate(parameters, name, () =>
          createVariable(undefined, solveParameter, budget),
        );
        return { comparison, variable, steps: rest };
      }
      case "files":
      case "expr":
        return undefined;
      case "memory": {
        const { comparison } = condition;
        const variable = remembered.variableFor(definition, memories);
        return variable && { comparison, variable, steps: stepsOf(comparison.path) };
      }
      case "classifier": {
        const { comparison, classifier } = condition;
        const variable = getOrCreate(classifiers, classifierKey(classifier), () =>
          createVariable(NOT_KNOWN, solveAnswer, budget),
        );
        return { comparison, variable, steps: stepsOf(comparison.path), needsValue: true };
      }
    }
  }

  return {
    inHand: () => ({
      memories: remembered.all(),
      mayBe: (name, value) => meets(parameters.get(name)?.demands() ?? [], value),
    }),
    holds(condition, { unknownPasses, memories }) {
      const located = locate(condition, memories);
      if (!located || operatorOf(located.comparison).analysis.kind === "opaque")
        return getOrCreate(opaque, JSON.stringify([condition, memoryMeanings(condition, memories)]), () =>
          createOpaqueVariable(budget),
        )(unknownPasses);

      const { comparison, variable, steps, needsValue } = located;
      const meaning = meaningOf(comparison, steps);
      const attribute = attributeOf(comparison);
      if (attribute !== undefined) attributes.set(attribute, madeUpOperand(comparison));
      return variable.atom(`${unknownPasses} ${meaning}`, () => {
        const reading = readingOf(comparison, { steps, unknownPasses, needsValue, userId: EXAMPLE_USER });
        return {
          comparison,
          meaning,
          reading,
          test: (value) => (value === NOT_KNOWN ? unknownPasses : reading.test(value)),
        };
      });
    },
    valuesFor(userId) {
      budget.spend(parameters.size);
      const needed: [string, Operand][] = [];
      const entries = [...parameters].map(([name, variable]) => {
        const demands = variable.demands();
        const isPersonal = demands.some(({ check }) => check.comparison.value_from !== undefined);
        const solved = isPersonal ? solveWithUser(demands, { userId, budget }) : undefined;
        needed.push(...(solved?.attributes ?? []));
        return [name, solved ? solved.value : variable.value()] as const;
      });
      return {
        params: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
        attributeChoices:
          attributes.size === 0
            ? [{}]
            : [Object.fromEntries(needed), Object.fromEntries([...attributes, ...needed]), {}],
      };
    },
  };
}

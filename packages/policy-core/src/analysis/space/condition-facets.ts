import { classifierKey } from "../../chain/classifiers.js";
import type { JsonObject } from "../../format/json-values.js";
import { formatPath, type PathStep, stepsOf } from "../../format/paths.js";
import type { Condition, Operand } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { createFacet, type TypedFacet } from "../search/facet.js";
import type { Atom } from "../search/formula.js";
import { type Demand, found, IMPOSSIBLE, meets, type Outcome, unsure } from "../solvers/outcome.js";
import { splitsIntoItems, type ValueCheck } from "../solvers/value-check.js";
import { solveValue } from "../solvers/values.js";
import { EXAMPLE_USER } from "./caller-facets.js";
import { attributeOf, madeUpOperand, readingOf, solveWithUser } from "./user-operands.js";

interface ConditionCheck {
  readonly condition: Condition;
  /** The same for a condition's strict and lenient readings. */
  readonly meaning: string;
  /** With `value_from`, this holds a made-up operand: good for examples, not for proofs. */
  readonly reading: ValueCheck;
  test(value: unknown): boolean;
}

type Demands = readonly Demand<ConditionCheck>[];

export interface ConditionFacets {
  /** Whether the condition lets its rule apply. Unknown does if `lenient`. */
  holds(condition: Condition, lenient: boolean): Atom;
  /** The params in hand, and the sets of attributes that may go with them, the likeliest first. */
  valuesFor(userId: string): { params: JsonObject; attributeChoices: JsonObject[] };
}

/** A classifier failed, or was not run. Every condition on it is then unknown. */
const NO_ANSWER = Symbol("no answer");

const meaningOf = (condition: Condition, steps: readonly PathStep[]): string => {
  const { op, value, value_from, match, not, required, ignore_case } = condition;
  return JSON.stringify([formatPath(steps), op, value, value_from, match, !not, !required, !ignore_case]);
};

const isExact = ({ check }: Demand<ConditionCheck>): boolean =>
  check.condition.value_from === undefined && splitsIntoItems(check.reading);

/** Whatever a condition means, it cannot be matched and not matched at once. */
const contradictsItself = (demands: Demands): boolean => {
  const failed = new Set(
    demands.filter(({ check, passes }) => check.reading.lenient && !passes).map(({ check }) => check.meaning),
  );
  return demands.some(({ check, passes }) => passes && failed.has(check.meaning));
};

/** Examples come from all the demands, and proofs from the exact ones alone. */
function solveReadings(demands: Demands, budget: Budget): Outcome<unknown> {
  const solve = (subset: Demands): Outcome<unknown> =>
    solveValue(
      subset.map(({ check, passes }) => ({ check: check.reading, passes })),
      budget,
    );
  const exact = demands.filter(isExact);
  if (exact.length === demands.length) return solve(demands);
  const loose = contradictsItself(demands) ? IMPOSSIBLE : solve(exact);
  if (loose.kind === "impossible") return loose;
  const guess = solve(demands);
  if (guess.kind === "impossible") return unsure(loose.value);
  return meets(demands, guess.value) ? guess : unsure(guess.value);
}

/** One facet for each top-level parameter, and one for each classifier's answer. */
export function createConditionFacets(budget: Budget): ConditionFacets {
  type Facet = TypedFacet<unknown, ConditionCheck>;
  const parameters = new Map<string, Facet>();
  const classifiers = new Map<string, Facet>();
  const attributes = new Map<string, Operand>();
  const solveParameter = (demands: Demands): Outcome<unknown> => solveReadings(demands, budget);
  const solveAnswer = (demands: Demands): Outcome<unknown> =>
    meets(demands, NO_ANSWER) ? found(NO_ANSWER) : solveReadings(demands, budget);
  // Params are an object, so a path that starts with a position reads the same in every call.
  const positions: Facet = createFacet<unknown, ConditionCheck>(
    {},
    (demands) => (meets(demands, {}) ? found({}) : IMPOSSIBLE),
    budget,
  );

  function facetIn(
    facets: Map<string, Facet>,
    key: string,
    initial: unknown,
    solve: typeof solveParameter,
  ): Facet {
    const facet = facets.get(key) ?? createFacet(initial, solve, budget);
    facets.set(key, facet);
    return facet;
  }

  function locate(condition: Condition): { facet: Facet; steps: readonly PathStep[] } {
    const steps = stepsOf(condition.path);
    if (condition.classifier) {
      return {
        facet: facetIn(classifiers, classifierKey(condition.classifier), NO_ANSWER, solveAnswer),
        steps,
      };
    }
    const [first, ...rest] = steps;
    if (typeof first !== "string") return { facet: positions, steps };
    return { facet: facetIn(parameters, first, undefined, solveParameter), steps: rest };
  }

  return {
    holds(condition, lenient) {
      const { facet, steps } = locate(condition);
      const meaning = meaningOf(condition, steps);
      const attribute = attributeOf(condition);
      if (attribute !== undefined) attributes.set(attribute, madeUpOperand(condition));
      return facet.atom(`${lenient} ${meaning}`, () => {
        const reading = readingOf(condition, steps, lenient, EXAMPLE_USER);
        return {
          condition,
          meaning,
          reading,
          test: (value) => (value === NO_ANSWER ? lenient : reading.test(value)),
        };
      });
    },
    valuesFor(userId) {
      budget.spend(parameters.size);
      const needed: [string, Operand][] = [];
      const entries = [...parameters].map(([name, facet]) => {
        const demands = facet.demands();
        const isPersonal = demands.some(({ check }) => check.condition.value_from !== undefined);
        const solved = isPersonal ? solveWithUser(demands, userId, budget) : undefined;
        needed.push(...(solved?.attributes ?? []));
        return [name, solved ? solved.value : facet.value()] as const;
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

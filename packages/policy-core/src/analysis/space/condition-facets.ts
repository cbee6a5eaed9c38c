import { classifierKey } from "../../chain/classifiers.js";
import { formatPath, type PathStep, stepsOf } from "../../format/paths.js";
import type { Condition, Operand } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { createFacet, type TypedFacet } from "../search/facet.js";
import type { Atom } from "../search/formula.js";
import { type Demand, found, IMPOSSIBLE, meets, type Outcome, unsure } from "../solvers/outcome.js";
import { splitsIntoItems, type ValueCheck, valueCheck } from "../solvers/value-check.js";
import { solveValue } from "../solvers/values.js";
import { EXAMPLE_USER } from "./caller-facets.js";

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
  params(userId: string): Record<string, unknown>;
  /** The attributes that the params were chosen to go with. */
  readonly attributes: ReadonlyMap<string, Operand>;
}

/** A classifier failed, or was not run. Every condition on it is then unknown. */
const NO_ANSWER = Symbol("no answer");

function madeUpOperand({ op, value_from }: Condition, userId: string): Operand {
  if (op === "gt" || op === "gte" || op === "lt" || op === "lte") return 100;
  if (op === "path_within") return ["/example"];
  if (op === "host_in") return ["example.com"];
  const text = value_from === "user.id" ? userId : "example";
  return op === "in" || op === "command" ? [text] : text;
}

function readingOf(
  condition: Condition,
  steps: readonly PathStep[],
  lenient: boolean,
  userId: string,
): ValueCheck {
  const { classifier: _, value_from, ...plain } = condition;
  return valueCheck(
    value_from === undefined ? plain : { ...plain, value: madeUpOperand(condition, userId) },
    steps,
    lenient,
  );
}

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

  function valueFor(facet: Facet, userId: string): unknown {
    const demands = userId === EXAMPLE_USER ? [] : facet.demands();
    if (!demands.some(({ check }) => check.condition.value_from === "user.id")) return facet.value();
    const forUser = demands.map(({ check: { condition, reading }, passes }) => ({
      check: readingOf(condition, reading.steps, reading.lenient, userId),
      passes,
    }));
    const outcome = solveValue(forUser, budget);
    return outcome.kind === "impossible" ? facet.value() : outcome.value;
  }

  return {
    holds(condition, lenient) {
      const { facet, steps } = locate(condition);
      const meaning = meaningOf(condition, steps);
      const [, , attribute] = stepsOf(condition.value_from);
      if (typeof attribute === "string") attributes.set(attribute, madeUpOperand(condition, EXAMPLE_USER));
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
    params(userId) {
      budget.spend(parameters.size);
      const entries = [...parameters].map(([name, facet]) => [name, valueFor(facet, userId)] as const);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    },
    attributes,
  };
}

import type { Budget } from "../search/budget.js";
import { solveList } from "./lists.js";
import { firstFound, found, IMPOSSIBLE, meets, type Outcome } from "./outcome.js";
import { solveString } from "./strings.js";
import { operandsOf, type Shape, shapeRead, stepInto, type ValueDemand } from "./value-check.js";

/** Every value is of one of these kinds. JSON such as `1e999` is read as an infinite number. */
const SAMPLES = {
  nothing: undefined,
  string: "example",
  number: 1,
  boolean: true,
  object: {},
  list: [],
  null: null,
  infinite: Number.POSITIVE_INFINITY,
} as const;

type Kind = keyof typeof SAMPLES;

const KINDS = Object.keys(SAMPLES) as Kind[];

/** A value that meets all the demands. Values of the expected type come first, as they make the clearest examples. */
export function solveValue(demands: readonly ValueDemand[], budget: Budget): Outcome<unknown> {
  const expected = demands.flatMap(({ check }) => shapeRead(check) ?? []);
  const kinds = new Set<Kind>(
    demands.some(({ passes }) => passes) ? [...expected, ...KINDS] : ["nothing", ...expected, ...KINDS],
  );

  function* attempts(): Generator<Outcome<unknown>> {
    for (const kind of kinds) {
      budget.spend(4 + demands.length);
      const fixed = demands.filter(({ check }) => shapeRead(check) !== kind);
      if (!meets(fixed, SAMPLES[kind])) continue;
      if (fixed.length === demands.length) yield found(SAMPLES[kind]);
      else
        yield SOLVERS[kind as Shape](
          demands.filter(({ check }) => shapeRead(check) === kind),
          budget,
        );
    }
  }
  return firstFound(attempts());
}

const SOLVERS: Record<Shape, (demands: readonly ValueDemand[], budget: Budget) => Outcome<unknown>> = {
  string: solveString,
  number: (demands, budget) => pick(numbersAround(demands), demands, budget),
  boolean: (demands, budget) => pick([true, false], demands, budget),
  object: solveObject,
  list: (demands, budget) => solveList(demands, (forItem) => solveValue(forItem, budget), budget),
};

function pick(
  candidates: readonly unknown[],
  demands: readonly ValueDemand[],
  budget: Budget,
): Outcome<unknown> {
  const value = candidates.find((candidate) => {
    budget.spend(1);
    return meets(demands, candidate);
  });
  return value === undefined ? IMPOSSIBLE : found(value);
}

/** Each operand, and a number from each gap between and beyond them. Round numbers come first. */
function numbersAround(demands: readonly ValueDemand[]): number[] {
  const operands = [...new Set(demands.flatMap(({ check }) => operandsOf(check.condition) as number[]))];
  const sorted = operands.toSorted((a, b) => a - b);
  const between = sorted.slice(1).flatMap((high, index) => {
    const low = sorted[index] ?? high;
    return [low / 2 + high / 2, low + (high - low) / 2];
  });
  const beside = operands.flatMap((operand) => [operand, operand + 1, operand - 1]);
  return [...beside, ...between, Number.MAX_VALUE, -Number.MAX_VALUE].filter(Number.isFinite);
}

function solveObject(demands: readonly ValueDemand[], budget: Budget): Outcome<unknown> {
  const byKey = new Map<unknown, ValueDemand[]>();
  for (const demand of demands) {
    const key = demand.check.steps[0];
    byKey.set(key, [...(byKey.get(key) ?? []), stepInto(demand)]);
  }
  const entries: [unknown, unknown][] = [];
  let kind: "found" | "unsure" = "found";
  for (const [key, inner] of byKey) {
    const outcome = solveValue(inner, budget);
    if (outcome.kind === "impossible") return outcome;
    if (outcome.kind === "unsure") kind = "unsure";
    if (outcome.value !== undefined) entries.push([key, outcome.value]);
  }
  return { kind, value: Object.fromEntries(entries) };
}

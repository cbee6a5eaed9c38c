import type { Budget } from "../search/budget.js";
import { solveList } from "./lists.js";
import { solveNumber } from "./numbers.js";
import { firstFound, found, IMPOSSIBLE, meets, type Solution } from "./solution.js";
import { solveString } from "./strings.js";
import { type Shape, shapeRead, stepInto, type ValueDemand } from "./value-check.js";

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
export function solveValue(demands: readonly ValueDemand[], budget: Budget): Solution<unknown> {
  const expected = demands.flatMap(({ check }) => shapeRead(check) ?? []);
  const kinds = new Set<Kind>(
    demands.some(({ passes }) => passes) ? [...expected, ...KINDS] : ["nothing", ...expected, ...KINDS],
  );

  function* attempts(): Generator<Solution<unknown>> {
    for (const kind of kinds) {
      budget.spend(4 + demands.length);
      const fixed = demands.filter(({ check }) => shapeRead(check) !== kind);
      if (!meets(fixed, SAMPLES[kind])) continue;
      const varying = demands.filter(({ check }) => shapeRead(check) === kind);
      yield varying.length === 0 ? found(SAMPLES[kind]) : SOLVERS[kind as Shape](varying, budget);
    }
  }
  return firstFound(attempts());
}

const SOLVERS: Record<Shape, (demands: readonly ValueDemand[], budget: Budget) => Solution<unknown>> = {
  string: solveString,
  number: solveNumber,
  boolean: (demands) =>
    firstFound([true, false].map((value) => (meets(demands, value) ? found(value) : IMPOSSIBLE))),
  object: solveObject,
  list: (demands, budget) => solveList(demands, (forItem) => solveValue(forItem, budget), budget),
};

function solveObject(demands: readonly ValueDemand[], budget: Budget): Solution<unknown> {
  const byKey = new Map<unknown, ValueDemand[]>();
  for (const demand of demands) {
    const key = demand.check.steps[0];
    const group = byKey.get(key) ?? [];
    byKey.set(key, group);
    group.push(stepInto(demand));
  }
  const entries: [unknown, unknown][] = [];
  let kind: "found" | "unsure" = "found";
  for (const [key, inner] of byKey) {
    const solution = solveValue(inner, budget);
    if (solution.kind === "impossible") return solution;
    if (solution.kind === "unsure") kind = "unsure";
    if (solution.value !== undefined) entries.push([key, solution.value]);
  }
  return { kind, value: Object.fromEntries(entries) };
}

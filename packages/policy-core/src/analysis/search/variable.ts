import type { Demand, Solution } from "../solvers/solution.js";
import type { Budget } from "./budget.js";
import type { Atom, Variable } from "./formula.js";

export interface TypedVariable<Value, Check> extends Variable {
  /** The atom with this key, made from `check` the first time. */
  atom(key: string, check: () => Check): Atom;
  /** A value that meets the assumptions, or the best guess at one. */
  value(): Value;
  demands(): Demand<Check>[];
}

interface Assumption<Value, Check> extends Demand<Check> {
  readonly atom: Atom;
  readonly solution: Solution<Value>;
}

/** Past this many assumptions, finding the few that clash costs more than it saves. */
const MOST_TO_NARROW = 12;

export function createVariable<Value, Check extends { test(value: Value): boolean }>(
  initial: Value,
  solve: (demands: readonly Demand<Check>[]) => Solution<Value>,
  budget: Budget,
): TypedVariable<Value, Check> {
  const atoms = new Map<string, Atom>();
  const checks = new Map<Atom, Check>();
  const assumptions: Assumption<Value, Check>[] = [];
  const clashes = (demands: readonly Demand<Check>[]): boolean => solve(demands).kind === "impossible";

  function narrowClash(newest: Demand<Check>): Atom[] {
    if (clashes([newest])) return [];
    const single = assumptions.find((earlier) => clashes([earlier, newest]));
    if (single) return [single.atom];
    let needed = assumptions;
    for (const candidate of assumptions.length <= MOST_TO_NARROW ? assumptions : []) {
      const others = needed.filter((each) => each !== candidate);
      if (clashes([...others, newest])) needed = others;
    }
    return needed.map(({ atom }) => atom);
  }

  const variable: TypedVariable<Value, Check> = {
    atom(key, makeCheck) {
      const known = atoms.get(key);
      if (known) return known;
      const check = makeCheck();
      const atom: Atom = {
        kind: "atom",
        variable,
        assumed: undefined,
        test: () => check.test(variable.value()),
      };
      atoms.set(key, atom);
      checks.set(atom, check);
      return atom;
    },
    value() {
      const solution = assumptions.at(-1)?.solution;
      return solution === undefined || solution.kind === "impossible" ? initial : solution.value;
    },
    demands: () => [...assumptions],
    assume(atom, passes) {
      budget.spend(1);
      const demand = { check: checks.get(atom) as Check, passes };
      const before = assumptions.at(-1)?.solution;
      const solution =
        before?.kind === "found" && atom.test() === passes ? before : solve([...assumptions, demand]);
      const clash = solution.kind === "impossible" ? [atom, ...narrowClash(demand)] : undefined;
      assumptions.push({ ...demand, atom, solution });
      atom.assumed = passes;
      return clash;
    },
    retract() {
      const last = assumptions.pop();
      if (last) last.atom.assumed = undefined;
    },
  };
  return variable;
}

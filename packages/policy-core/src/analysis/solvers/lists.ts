import { EACH } from "../../format/paths.js";
import type { Budget } from "../search/budget.js";
import { firstFound, found, IMPOSSIBLE, meets, type Solution, unsure } from "./solution.js";
import { neededCount, stepInto, type ValueDemand } from "./value-check.js";

/** The longest list that is built. Demands that need a longer one are left unsure. */
const LONGEST_LIST = 256;

/** At least, or at most, `limit` items meet `item`. */
interface Bound {
  readonly item: ValueDemand;
  readonly limit: number;
  readonly atLeast: boolean;
}

function toBound({ check, passes }: ValueDemand): Bound {
  const all = check.comparison.match === "all";
  const needed = neededCount(check.comparison);
  // "All pass" is "at most none fail".
  const atLeast = passes !== all;
  return { item: { check: check.inner(), passes: !all }, limit: atLeast ? needed : needed - 1, atLeast };
}

const opposite = ({ check, passes }: ValueDemand): ValueDemand => ({ check, passes: !passes });

/**
 * A list that meets demands on its positions (`a[0]`) and on how many of its items match (`a[*]`).
 * It grows item by item, trying each kind of item that the bounds can tell apart.
 */
export function solveList(
  demands: readonly ValueDemand[],
  solveItem: (demands: readonly ValueDemand[]) => Solution<unknown>,
  budget: Budget,
): Solution<unknown> {
  const bounds = demands.filter(({ check }) => check.steps[0] === EACH).map(toBound);
  const positional = demands.filter(({ check }) => check.steps[0] !== EACH);
  const positionOf = ({ check }: ValueDemand): number => check.steps[0] as number;
  const firstFree = positional.reduce((free, demand) => Math.max(free, positionOf(demand) + 1), 1);
  const visited = new Set<string>();

  /** Each way in which one item can count towards the open bounds, the most helpful first. */
  function* itemKinds(
    fixed: readonly ValueDemand[],
    open: readonly Bound[],
    counted: readonly Bound[],
  ): Generator<{ item: Solution<unknown> & { value: unknown }; counted: readonly Bound[] }> {
    const item = solveItem(fixed);
    if (item.kind === "impossible") return;
    const [bound, ...rest] = open;
    if (!bound) return yield { item, counted };
    for (const counts of [bound.atLeast, !bound.atLeast]) {
      if (counts) yield* itemKinds([...fixed, bound.item], rest, [...counted, bound]);
      else yield* itemKinds([...fixed, opposite(bound.item)], rest, counted);
    }
  }

  /** `left` holds, for each bound, how many more items it needs or can take. */
  function grow(items: readonly unknown[], left: readonly number[]): Solution<unknown> {
    budget.spend(demands.length + items.length);
    const position = items.length;
    const open = bounds.filter((_, index) => left[index] !== 0);
    const ahead = positional.filter((demand) => positionOf(demand) >= position);
    const canEnd =
      position > 0 && !open.some(({ atLeast }) => atLeast) && meets(ahead.map(stepInto), undefined);
    if (canEnd) return found(items);
    const state = `${Math.min(position, firstFree)}:${left}`;
    if (visited.has(state)) return IMPOSSIBLE;
    visited.add(state);
    if (position >= LONGEST_LIST) return unsure(items);

    const fixed = [
      ...ahead.filter((demand) => positionOf(demand) === position).map(stepInto),
      ...bounds
        .filter(({ atLeast }, index) => !atLeast && left[index] === 0)
        .map(({ item }) => opposite(item)),
    ];
    function* longer(): Generator<Solution<unknown>> {
      for (const { item, counted } of itemKinds(fixed, open, [])) {
        if (position >= firstFree && !counted.some(({ atLeast }) => atLeast)) continue;
        const stillLeft = bounds.map(
          (bound, index) => (left[index] ?? 0) - (counted.includes(bound) ? 1 : 0),
        );
        const solution = grow([...items, item.value ?? null], stillLeft);
        yield item.kind === "unsure" && solution.kind === "found" ? unsure(solution.value) : solution;
      }
    }
    return firstFound(longer());
  }

  const fitsEmpty = meets(demands, []);
  if (fitsEmpty && !demands.some(({ passes }) => passes)) return found([]);
  const filled = grow(
    [],
    bounds.map(({ limit }) => limit),
  );
  return fitsEmpty && filled.kind !== "found" ? found([]) : filled;
}

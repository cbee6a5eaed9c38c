import type { ToolCall } from "../schemas/call.js";
import { type Catalog, resolvePack } from "./catalog.js";
import { type CompiledRule, matchesSubject, matchesTarget } from "./compile-rule.js";
import { type Shelf, type Stop, searchShelf, stopAt } from "./shelf.js";
import { indexTargets, shelvesFor } from "./target-index.js";

const MERGE_LENGTH = 96;
const PACKS_KEPT_PER_TOOL = 8;

/** The rules that may decide calls to one tool of one pack. */
export interface Route {
  readonly givenPack: string | undefined;
  readonly pack: string | undefined;
  readonly shelves: readonly Shelf[];
  /** Exactly the rules whose target matches, in order. It is made only where it is short, and will be used again. */
  readonly merged: readonly CompiledRule[] | undefined;
  /** The same tool's route under another pack. */
  next: Route | undefined;
}

/** The shelves' rules for a tool as one ordered list, unless they are too many. */
export function mergeShelves(
  shelves: readonly Shelf[],
  tool: string,
  pack: string | undefined,
): CompiledRule[] | undefined {
  if (shelves.reduce((count, { rules }) => count + rules.length, 0) > MERGE_LENGTH) return undefined;
  return [...new Set(shelves.flatMap(({ rules }) => rules))]
    .filter((rule) => matchesTarget(rule, tool, pack))
    .sort((a, b) => a.position - b.position);
}

/**
 * Finds routes, and keeps only those of tools that the policy or the catalog names, under a few packs each.
 * So memory depends on the policy, and never on the names that callers send.
 */
export function createRouter(
  rules: readonly CompiledRule[],
  catalog: Catalog,
): (tool: string, givenPack: string | undefined) => Route {
  const index = indexTargets(rules);
  const kept = new Map<string, Route | null>();
  for (const tool of [...index.byTool.keys(), ...catalog.keys()]) kept.set(tool, null);

  function addRoute(tool: string, givenPack: string | undefined, last: Route | null, keep: boolean): Route {
    const pack = resolvePack(catalog.get(tool), tool, givenPack);
    const shelves = shelvesFor(index, tool, pack, index.byTool.get(tool));
    const route = {
      givenPack,
      pack,
      shelves,
      merged: keep ? mergeShelves(shelves, tool, pack) : undefined,
      next: undefined,
    };
    if (keep && last) last.next = route;
    else if (keep) kept.set(tool, route);
    return route;
  }

  return (tool, givenPack) => {
    let route = kept.get(tool);
    if (route === undefined) {
      const pack = resolvePack(undefined, tool, givenPack);
      return {
        givenPack,
        pack,
        shelves: shelvesFor(index, tool, pack, undefined),
        merged: undefined,
        next: undefined,
      };
    }
    let count = 0;
    for (; route !== null; route = route.next) {
      if (route.givenPack === givenPack) return route;
      count++;
      if (route.next === undefined) break;
    }
    return addRoute(tool, givenPack, route, count < PACKS_KEPT_PER_TOOL);
  };
}

/** Where the chain stops for a call: at a rule, at `end`, or at something that needs the full walk. */
export function findStop({ merged, shelves, pack }: Route, end: Stop, call: ToolCall, source: number): Stop {
  if (merged !== undefined) {
    for (const rule of merged) {
      if ((rule.sourceMask & source) === 0 || !matchesSubject(rule, call)) continue;
      const stop = stopAt(rule, call);
      if (stop !== undefined) return stop;
    }
    return end;
  }
  let best = end;
  for (const shelf of shelves) best = searchShelf(shelf, best, call, pack, source);
  return best;
}

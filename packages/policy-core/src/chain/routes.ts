import type { ToolCall } from "../schemas/call.js";
import { type Catalog, resolvePack } from "./catalog.js";
import { type CompiledRule, matchesSubject, matchesTarget } from "./compile-rule.js";
import { mayMatch } from "./filter.js";
import { type Shelf, type Stop, searchShelves, stopAt } from "./shelf.js";
import { indexTargets, shelvesFor } from "./target-index.js";

const MERGE_LENGTH = 64;
const PACKS_KEPT_PER_TOOL = 8;

/** The rules that may decide calls to one tool of one pack. */
export interface Route {
  readonly givenPack: string | undefined;
  /** The first rules whose target matches, in order, each after its filter, so that they lie together in memory. */
  readonly lead: readonly (number | CompiledRule)[];
  /** Where to look for any further rules. Undefined if the lead has them all. */
  readonly shelves: readonly Shelf[] | undefined;
  readonly pack: string | undefined;
  /** The same tool's route under another pack. */
  readonly next: Route | undefined;
}

/** Up to one more than `MERGE_LENGTH` of the shelves' rules whose target matches, from the top. */
function firstRules(shelves: readonly Shelf[], tool: string, pack: string | undefined): CompiledRule[] {
  const found = new Set<CompiledRule>();
  for (const { rules } of shelves) {
    let count = 0;
    for (const rule of rules) {
      if (!matchesTarget(rule, tool, pack)) continue;
      found.add(rule);
      if (++count > MERGE_LENGTH) break;
    }
  }
  return [...found].sort((a, b) => a.position - b.position).slice(0, MERGE_LENGTH + 1);
}

/** Every rule whose target matches, where the route has them to hand. */
export const rulesOf = ({ lead, shelves }: Route): CompiledRule[] | undefined =>
  shelves ? undefined : lead.filter((entry) => typeof entry !== "number");

/**
 * Finds routes, and keeps only those of tools that the policy or the catalog names, under a few packs each.
 * So memory depends on the policy, and never on the names that callers send.
 */
export function createRouter(
  rules: readonly CompiledRule[],
  catalog: Catalog,
): (tool: string, givenPack: string | undefined) => Route {
  const index = indexTargets(rules);
  // An object, which is quicker than a Map at finding a name that it has seen before.
  const kept: Record<string, Route | null> = Object.create(null);
  for (const tool of [...index.byTool.keys(), ...catalog.keys()]) kept[tool] = null;

  function newRoute(tool: string, givenPack: string | undefined, others: Route | null | undefined): Route {
    const isNamed = others !== undefined;
    const pack = resolvePack(isNamed ? catalog.get(tool) : undefined, tool, givenPack);
    const shelves = shelvesFor(index, tool, pack, isNamed ? index.byTool.get(tool) : undefined);
    let count = 0;
    for (let other = others; other; other = other.next) count++;
    if (!isNamed || count === PACKS_KEPT_PER_TOOL)
      return { givenPack, lead: [], shelves, pack, next: undefined };

    const first = firstRules(shelves, tool, pack);
    const lead = first.flatMap((rule) => [rule.filter, rule]);
    const route = {
      givenPack,
      lead,
      shelves: first.length > MERGE_LENGTH ? shelves : undefined,
      pack,
      next: others ?? undefined,
    };
    kept[tool] = route;
    return route;
  }

  return (tool, givenPack) => {
    const first = kept[tool];
    for (let route = first; route !== undefined && route !== null; route = route.next) {
      if (route.givenPack === givenPack) return route;
    }
    return newRoute(tool, givenPack, first);
  };
}

/** Where the chain stops for a call: at a rule, at `end`, or at something that needs the full walk. */
export function findStop({ lead, shelves, pack }: Route, end: Stop, call: ToolCall, filter: number): Stop {
  for (let index = 0; index < lead.length; index += 2) {
    if (!mayMatch(lead[index] as number, filter)) continue;
    const rule = lead[index + 1] as CompiledRule;
    const stop = matchesSubject(rule, call) ? stopAt(rule, call) : undefined;
    if (stop !== undefined) return stop;
  }
  return shelves === undefined ? end : searchShelves(shelves, end, call, pack, filter);
}

import { type Catalog, resolvePack } from "./catalog.js";
import { type CompiledRule, matchesTarget } from "./compile-rule.js";
import type { SubjectIndex } from "./subject-index.js";
import { indexesFor, indexTargets } from "./target-index.js";

const MOST_GATHERED = 64;
const PACKS_KEPT_PER_TOOL = 8;

/** The rules that may decide calls to one tool of one pack. */
export interface Candidates {
  readonly givenPack: string | undefined;
  /** The first rules whose target matches, in order. Each follows its filter, so most are passed by unread. */
  readonly gathered: readonly (number | CompiledRule)[];
  /** Where to look for further rules. Undefined if all have been gathered. */
  readonly indexes: readonly SubjectIndex[] | undefined;
  /** The pack that the call is decided under. */
  readonly pack: string | undefined;
  /** The same tool's candidates under another pack. */
  readonly next: Candidates | undefined;
}

/** The first rules whose target matches: up to one more than `MOST_GATHERED`, to show whether there are more. */
function gather(indexes: readonly SubjectIndex[], tool: string, pack: string | undefined): CompiledRule[] {
  const found = new Set<CompiledRule>();
  for (const { all } of indexes) {
    let count = 0;
    for (const rule of all) {
      if (!matchesTarget(rule, tool, pack)) continue;
      found.add(rule);
      if (++count > MOST_GATHERED) break;
    }
  }
  return [...found].sort((a, b) => a.position - b.position).slice(0, MOST_GATHERED + 1);
}

/** Every rule whose target matches, if all have been gathered. */
export const rulesOf = ({ gathered, indexes }: Candidates): CompiledRule[] | undefined =>
  indexes ? undefined : gathered.filter((entry) => typeof entry !== "number");

/**
 * Finds candidates, and keeps only those of tools that the policy or the catalog names, under a few packs each.
 * So memory depends on the policy, and never on the names that callers send.
 */
export function createCandidateFinder(
  rules: readonly CompiledRule[],
  catalog: Catalog,
): (tool: string, givenPack: string | undefined) => Candidates {
  const targets = indexTargets(rules);
  // An object is quicker than a Map at finding a name that it has seen before. Null marks a tool not yet called.
  const kept: Record<string, Candidates | null> = Object.create(null);
  for (const tool of [...targets.byTool.keys(), ...catalog.keys()]) kept[tool] = null;

  function findAnew(
    tool: string,
    givenPack: string | undefined,
    others: Candidates | null | undefined,
  ): Candidates {
    const isNamed = others !== undefined;
    const pack = resolvePack(isNamed ? catalog.get(tool) : undefined, tool, givenPack);
    const indexes = indexesFor(targets, { tool, pack, isNamed });
    let packsKept = 0;
    for (let other = others; other; other = other.next) packsKept++;
    if (!isNamed || packsKept === PACKS_KEPT_PER_TOOL)
      return { givenPack, gathered: [], indexes, pack, next: undefined };

    const first = gather(indexes, tool, pack);
    const candidates = {
      givenPack,
      gathered: first.flatMap((rule) => [rule.filter, rule]),
      indexes: first.length > MOST_GATHERED ? indexes : undefined,
      pack,
      next: others ?? undefined,
    };
    kept[tool] = candidates;
    return candidates;
  }

  return (tool, givenPack) => {
    const first = kept[tool];
    for (let each = first; each !== undefined && each !== null; each = each.next) {
      if (each.givenPack === givenPack) return each;
    }
    return findAnew(tool, givenPack, first);
  };
}

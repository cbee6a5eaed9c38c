import type { PolicyDocument, ToolRule } from "@rulebench/policy-core";
import { sameValue } from "../../ui/same-value.js";
import { type Entry, entriesOf, withEntries } from "../entries/entries.js";
import { movedIds, sameRule } from "./changes.js";
import { freeId } from "./edits.js";

export type Side = "mine" | "theirs";

/** Something that both people changed, in different ways. A rule that one of them removed is undefined. */
export type Conflict =
  | { readonly key: string; readonly kind: "entry"; readonly mine?: Entry; readonly theirs?: Entry }
  | { readonly key: string; readonly kind: "default" }
  | { readonly key: string; readonly kind: "position"; readonly rule: ToolRule }
  | { readonly key: string; readonly kind: "rule"; readonly mine?: ToolRule; readonly theirs?: ToolRule };

interface Renaming {
  readonly from: string;
  readonly to: string;
}

export interface Versions {
  /** What both started from. */
  readonly base: PolicyDocument;
  readonly mine: PolicyDocument;
  readonly theirs: PolicyDocument;
}

/**
 * Puts my changes on top of theirs. Two edits of one rule are never blended, since that would make a rule
 * that nobody wrote: `choices` picks a side by each conflict's key.
 */
export function mergePolicies(
  versions: Versions,
  choices: ReadonlyMap<string, Side> = new Map(),
): { policy: PolicyDocument; conflicts: Conflict[]; renamed: Renaming[] } {
  const { base, theirs } = versions;
  const { mine, renamed } = withOwnIds(versions);
  const conflicts: Conflict[] = [];
  const settle = (conflict: Conflict): Side => {
    conflicts.push(conflict);
    return choices.get(conflict.key) ?? "theirs";
  };

  let effect = mine.default === base.default ? theirs.default : mine.default;
  if (theirs.default !== base.default && theirs.default !== effect) {
    effect = { mine, theirs }[settle({ key: "default", kind: "default" })].default;
  }

  const [inBase, inMine, inTheirs] = [byId(base), byId(mine), byId(theirs)];
  const kept = new Map<string, ToolRule | undefined>();
  for (const id of new Set([...inTheirs.keys(), ...inMine.keys()])) {
    const sides = { mine: inMine.get(id), theirs: inTheirs.get(id) };
    if (sameRule(inBase.get(id), sides.mine)) kept.set(id, sides.theirs);
    else if (sameRule(inBase.get(id), sides.theirs) || sameRule(sides.mine, sides.theirs))
      kept.set(id, sides.mine);
    else kept.set(id, sides[settle({ key: `rule:${id}`, kind: "rule", ...sides })]);
  }

  const [movedByMe, movedByThem] = [movedIds(base.rules, mine.rules), movedIds(base.rules, theirs.rules)];
  const placedByMe = mine.rules.filter((rule, position) => {
    if (!inTheirs.has(rule.id)) return !inBase.has(rule.id) || kept.get(rule.id) !== undefined;
    if (!movedByMe.has(rule.id)) return false;
    if (!movedByThem.has(rule.id)) return true;
    const aboveInTheirs = theirs.rules[theirs.rules.findIndex(({ id }) => id === rule.id) - 1];
    if (aboveInTheirs?.id === mine.rules[position - 1]?.id) return false;
    return settle({ key: `position:${rule.id}`, kind: "position", rule }) === "mine";
  });

  const order = placeAmong(theirs, mine, new Set(placedByMe.map(({ id }) => id)), movedByThem);
  const rules = order.flatMap((id) => kept.get(id) ?? []);
  const policy = withEntries({ ...theirs, default: effect, rules }, mergeEntries(versions, settle));
  return { policy, conflicts, renamed };
}

function mergeEntries({ base, mine, theirs }: Versions, settle: (conflict: Conflict) => Side): Entry[] {
  const [inBase, inMine, inTheirs] = [entriesOf(base), entriesOf(mine), entriesOf(theirs)];
  return [...new Set([...inTheirs.keys(), ...inMine.keys()])].flatMap((key) => {
    const sides = { mine: inMine.get(key), theirs: inTheirs.get(key) };
    if (sameValue(inBase.get(key), sides.mine)) return sides.theirs ?? [];
    if (sameValue(inBase.get(key), sides.theirs) || sameValue(sides.mine, sides.theirs))
      return sides.mine ?? [];
    return sides[settle({ key, kind: "entry", ...sides })] ?? [];
  });
}

/** Two new rules that happen to share an id, as unnamed ones do, are still two rules. */
function withOwnIds({ base, mine, theirs }: Versions): { mine: PolicyDocument; renamed: Renaming[] } {
  const [inBase, inTheirs] = [byId(base), byId(theirs)];
  const taken = [...base.rules, ...mine.rules, ...theirs.rules];
  const renamed: Renaming[] = [];
  const rules = mine.rules.map((rule) => {
    if (inBase.has(rule.id) || !inTheirs.has(rule.id) || sameRule(rule, inTheirs.get(rule.id))) return rule;
    const own = { ...rule, id: freeId({ ...mine, rules: taken }, rule.id) };
    taken.push(own);
    renamed.push({ from: rule.id, to: own.id });
    return own;
  });
  return { mine: { ...mine, rules }, renamed };
}

function byId({ rules }: PolicyDocument): Map<string, ToolRule> {
  return new Map(rules.map((rule) => [rule.id, rule]));
}

/** Their order, with each of `placed` put after the nearest rule above it in mine that they left in place. */
function placeAmong(
  theirs: PolicyDocument,
  mine: PolicyDocument,
  placed: ReadonlySet<string>,
  movedByThem: ReadonlySet<string>,
): string[] {
  const top: string[] = [];
  const runs = new Map(theirs.rules.filter(({ id }) => !placed.has(id)).map(({ id }) => [id, [id]]));
  let run = top;
  for (const { id } of mine.rules) {
    if (placed.has(id)) run.push(id);
    else if (!movedByThem.has(id)) run = runs.get(id) ?? run;
  }
  return [top, ...runs.values()].flat();
}

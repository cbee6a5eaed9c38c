import type { CompiledRule } from "./compile-rule.js";
import { addRule, indexSubjects, SCAN_LENGTH, type SubjectIndex } from "./subject-index.js";

/** Each rule is listed under the narrowest thing that each of its targets says: a tool, a pack or a name's start. */
export interface TargetIndex {
  readonly byTool: ReadonlyMap<string, SubjectIndex>;
  readonly byPack: ReadonlyMap<string, SubjectIndex>;
  /** By a hash of the text before a `*`. A collision only adds candidates, and looking up allocates nothing. */
  readonly byPrefix: ReadonlyMap<number, SubjectIndex>;
  readonly prefixLengths: readonly number[];
  readonly rest: SubjectIndex;
}

function extendHash(hash: number, text: string, from: number, to: number): number {
  let extended = hash;
  for (let index = from; index < to; index++)
    extended = (Math.imul(extended, 31) + text.charCodeAt(index)) & 0x3fffffff;
  return extended;
}

const isExact = (name: string | undefined): name is string => name !== undefined && !name.includes("*");

const indexEach = <Key>(lists: Map<Key, CompiledRule[]>): Map<Key, SubjectIndex> =>
  new Map(Array.from(lists, ([key, rules]) => [key, indexSubjects(rules)]));

export function indexTargets(rules: readonly CompiledRule[]): TargetIndex {
  const byTool = new Map<string, CompiledRule[]>();
  const byPack = new Map<string, CompiledRule[]>();
  const byPrefix = new Map<number, CompiledRule[]>();
  const prefixLengths = new Set<number>();
  const rest: CompiledRule[] = [];
  const isSmall = rules.length <= SCAN_LENGTH;

  for (const rule of rules) {
    for (const { tool, pack } of rule.definition.targets ?? [{}]) {
      const prefixLength = tool?.indexOf("*") ?? 0;
      if (isExact(tool)) addRule(byTool, tool, rule);
      else if (!isSmall && isExact(pack)) addRule(byPack, pack, rule);
      else if (!isSmall && prefixLength > 0) {
        addRule(byPrefix, extendHash(0, tool ?? "", 0, prefixLength), rule);
        prefixLengths.add(prefixLength);
      } else if (rest.at(-1) !== rule) rest.push(rule);
    }
  }
  return {
    byTool: indexEach(byTool),
    byPack: indexEach(byPack),
    byPrefix: indexEach(byPrefix),
    prefixLengths: [...prefixLengths].sort((a, b) => a - b),
    rest: indexSubjects(rest),
  };
}

/** Lists that between them hold every rule whose target matches, and perhaps others. */
export function indexesFor(
  index: TargetIndex,
  { tool, pack, isNamed }: { tool: string; pack: string | undefined; isNamed: boolean },
): SubjectIndex[] {
  const ofTool = isNamed ? index.byTool.get(tool) : undefined;
  const indexes = ofTool ? [ofTool, index.rest] : [index.rest];
  const ofPack = pack === undefined ? undefined : index.byPack.get(pack);
  if (ofPack) indexes.push(ofPack);

  let hash = 0;
  let hashed = 0;
  for (const length of index.prefixLengths) {
    if (length > tool.length) break;
    hash = extendHash(hash, tool, hashed, length);
    hashed = length;
    const ofPrefix = index.byPrefix.get(hash);
    if (ofPrefix) indexes.push(ofPrefix);
  }
  return indexes;
}

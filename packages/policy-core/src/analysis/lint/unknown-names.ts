import { quote } from "../../format/json-values.js";
import { nearestName } from "../../format/nearest-name.js";
import type { Target, ToolRule } from "../../index.js";
import type { Catalog } from "./catalog.js";
import { type FindingKind, listInWords, type RuleFinding } from "./finding.js";

/** Reports a name that is not among `known`, with the nearest one. A trailing `*` is kept. */
export function unknownName(
  name: string,
  { kind, at, start, known }: { kind: FindingKind; at: string; start: string; known: readonly string[] },
): RuleFinding {
  const stem = /^([^*]+)\*$/.exec(name)?.[1];
  const nearest = stem
    ? nearestName(
        stem,
        known.map((each) => each.slice(0, stem.length)),
      )
    : nearestName(name, known);
  const suggestion = nearest && stem ? `${nearest}*` : nearest;
  if (suggestion === undefined || suggestion === name) return { kind, message: start, at };
  const note = suggestion.toLowerCase() === name.toLowerCase() ? " Letter case matters." : "";
  return { kind, message: `${start} Did you mean ${quote(suggestion)}?${note}`, at, suggestion };
}

function* checkTarget({ tool, pack }: Target, at: string, catalog: Catalog): Generator<RuleFinding> {
  if (catalog.matching({ tool, pack }).length > 0) return;
  const inPack = catalog.matching({ pack });
  if (pack !== undefined && inPack.length === 0) {
    const packs = [...new Set(catalog.tools.flatMap((each) => each.pack ?? []))];
    yield unknownName(pack, {
      kind: "unknown_pack",
      at: `${at}.pack`,
      start: `The catalog has no pack ${quote(pack)}.`,
      known: packs,
    });
  }
  if (tool === undefined) return;
  const elsewhere = catalog.matching({ tool });
  if (elsewhere.length === 0) {
    const names = (inPack.length > 0 ? inPack : catalog.tools).map(({ name }) => name);
    yield unknownName(tool, {
      kind: "unknown_tool",
      at: `${at}.tool`,
      start: `The catalog has no tool ${quote(tool)}.`,
      known: names,
    });
  } else if (pack !== undefined && inPack.length > 0) {
    const packs = listInWords([...new Set(elsewhere.map((each) => quote(each.pack ?? "")))]);
    yield {
      kind: "unknown_tool",
      at: `${at}.tool`,
      message: `The pack ${quote(pack)} has no tool ${quote(tool)}. It is in ${packs}.`,
    };
  }
}

export function* findUnknownTools(rule: ToolRule, catalog: Catalog): Generator<RuleFinding> {
  for (const [index, target] of (rule.targets ?? []).entries())
    yield* checkTarget(target, `targets[${index}]`, catalog);
  for (const [index, { classifier }] of (rule.conditions ?? []).entries()) {
    if (classifier && "tool" in classifier)
      yield* checkTarget(classifier, `conditions[${index}].classifier`, catalog);
  }
}

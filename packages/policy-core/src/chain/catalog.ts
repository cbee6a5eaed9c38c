import { CallError } from "../format/errors.js";
import { quote } from "../format/json-values.js";

export interface CatalogTool {
  name: string;
  pack?: string | null;
}

/** The packs that have each tool. */
export type Catalog = ReadonlyMap<string, readonly string[]>;

export function indexCatalog(tools: readonly CatalogTool[]): Catalog {
  const catalog = new Map<string, string[]>();
  for (const { name, pack } of tools) {
    if (!pack) continue;
    const packs = catalog.get(name);
    if (!packs) catalog.set(name, [pack]);
    else if (!packs.includes(pack)) packs.push(pack);
  }
  return catalog;
}

const listed = (packs: readonly string[]): string => packs.map(quote).join(", ");

/** The pack that a call is decided under. A wrong or ambiguous one could dodge a pack's rules, so it is refused. */
export function resolvePack(
  packs: readonly string[] | undefined,
  tool: string,
  given: string | undefined,
): string | undefined {
  if (given?.trim()) {
    if (!packs || packs.includes(given)) return given;
    throw new CallError(
      "wrong_pack",
      "pack",
      `The tool ${quote(tool)} is in ${listed(packs)}, not in the pack ${quote(given)}.`,
    );
  }
  if (!packs || packs.length === 1) return packs?.[0];
  throw new CallError(
    "ambiguous_pack",
    "pack",
    `The tool ${quote(tool)} is in more than one pack (${listed(packs)}). Say which is meant.`,
  );
}

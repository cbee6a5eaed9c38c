import { CallError } from "../format/errors.js";
import type { ToolCall } from "../schemas/call.js";
import type { Target } from "../schemas/policy.js";
import type { Catalog } from "./catalog.js";
import { checkCall, checkOrigin, tidyCall } from "./check-call.js";
import { asHostWrites, covers } from "./spellings.js";

type Split = Pick<ToolCall, "tool" | "pack">;

/** Each way to read `mcp_a_b_c` as a pack and a tool, the longest pack first. */
function splitsOf(name: string): Split[] {
  const separator = name.startsWith("mcp__") ? "__" : "_";
  const rest = name.slice(`mcp${separator}`.length);
  const splits: Split[] = [];
  for (let at = rest.length - separator.length - 1; at > 0; at--) {
    if (rest.startsWith(separator, at))
      splits.push({ pack: rest.slice(0, at), tool: rest.slice(at + separator.length) });
  }
  return splits;
}

const isTelling = (pattern: string | undefined): pattern is string =>
  pattern !== undefined && !pattern.startsWith("*") && !pattern.startsWith("mcp_");

/** Gives the packs and tools that a host's joined name may stand for, by what the policy and the catalog know. */
function createSplitter(targets: readonly Target[], catalog: Catalog): (call: ToolCall) => Split[] {
  const catalogPacks = new Map([...catalog.values()].flat().map((pack) => [asHostWrites(pack), pack]));
  const distinct = (key: keyof Target): string[] => [
    ...new Set(targets.flatMap((target) => target[key] ?? [])),
  ];
  const [packs, tools] = [
    distinct("pack").filter((pack) => pack !== "*"),
    distinct("tool").filter(isTelling),
  ];

  const isKnown = ({ pack = "", tool }: Split): boolean =>
    catalogPacks.has(asHostWrites(pack)) ||
    packs.some((pattern) => covers(pattern, pack)) ||
    tools.some((pattern) => covers(pattern, tool));

  return ({ tool, pack, origin }) => {
    const known = origin?.guessed ? splitsOf(origin.tool_name ?? "").filter(isKnown) : [];
    return (known.length > 0 ? known : [{ tool, pack }]).map((split) => ({
      tool: split.tool,
      pack: (split.pack && catalogPacks.get(asHostWrites(split.pack))) ?? split.pack,
    }));
  };
}

interface Names {
  targets(): readonly Target[];
  readonly catalog: Catalog;
  /** Looks a pack up in the catalog, and throws if it is wrong or ambiguous. */
  packOf(tool: string, pack: string | undefined): string | undefined;
}

/** Checks a call, and gives it under each pack and tool that its name may stand for. The catalog must take one. */
export function createIdentifier({ targets, catalog, packOf }: Names): (call: ToolCall) => ToolCall[] {
  let split: ReturnType<typeof createSplitter> | undefined;
  return (call) => {
    checkCall(call);
    checkOrigin(call);
    if (call.origin?.tool_name === undefined) return [tidyCall(call, packOf(call.tool, call.pack))];
    split ??= createSplitter(targets(), catalog);
    const faults: CallError[] = [];
    const calls = split(call).map(({ tool, pack }) => {
      try {
        return tidyCall({ ...call, tool }, packOf(tool, pack));
      } catch (error) {
        if (!(error instanceof CallError)) throw error;
        faults.push(error);
        return tidyCall({ ...call, tool }, pack);
      }
    });
    if (faults.length === calls.length) throw faults[0];
    return calls;
  };
}

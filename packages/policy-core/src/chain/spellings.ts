// A coding agent's host joins an MCP server's name to its tool's, and replaces what a function's name cannot hold.
import { compileGlob } from "../format/glob.js";
import type { ToolCall } from "../schemas/call.js";
import type { ToolRule } from "../schemas/policy.js";

/** A name or a pattern as a host writes it: `files.delete` becomes `files_delete`. */
export const asHostWrites = (name: string): string => name.replace(/[^\w*-]/g, "_");

/** Whether a target's tool or pack covers a name, once both are spelt as the host spells them. */
export const covers = (pattern: string | undefined, name: string | undefined): boolean =>
  pattern === undefined || (name !== undefined && compileGlob(asHostWrites(pattern))(asHostWrites(name)));

/** Whether a target names a host's MCP tool by the joined name, or as its server wrote it. */
export function matchesAnotherSpelling(
  { targets, effect }: Pick<ToolRule, "targets"> & Partial<Pick<ToolRule, "effect">>,
  { tool, pack, origin }: ToolCall,
): boolean {
  if (origin?.tool_name === undefined || targets === undefined) return false;
  const joinedNames = [origin.tool_name, `mcp__${pack}__${tool}`];
  return targets.some((target) => {
    if (!covers(target.pack, pack)) return false;
    if (covers(target.tool, tool)) return true;
    // An allow on `*get*` must not take in every tool of a server called "widgets".
    if (effect === "allow" && !target.tool?.startsWith("mcp_")) return false;
    return joinedNames.some((name) => covers(target.tool, name));
  });
}

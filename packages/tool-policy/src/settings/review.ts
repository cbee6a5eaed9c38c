import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { type Static, Type } from "@sinclair/typebox";
import type { AgentTool } from "../tools/agent-tool.js";

// The name is left out, so that a setting outlives a rename.
const REVIEWED_FIELDS = ["description", "input_schema", "method", "endpoint", "effect"] as const;
type Reviewed = Pick<AgentTool, (typeof REVIEWED_FIELDS)[number]>;

/** Servers and databases reorder keys freely, and that is no change to a tool. */
function canonicalJson(value: unknown, indent?: number): string {
  const sortKeys = (_key: string, item: unknown): unknown =>
    item && typeof item === "object" && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  return JSON.stringify(value, sortKeys, indent) ?? "";
}

/** A cryptographic hash, since the party that words a tool is the one that is not trusted. */
export function reviewHash(tool: Reviewed): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(REVIEWED_FIELDS.map((field) => tool[field])))));
}

/** One part of a tool that differs from what was reviewed, as text to show side by side. */
export const ToolDifferenceSchema = Type.Object({
  field: Type.Union(REVIEWED_FIELDS.map((field) => Type.Literal(field))),
  before: Type.String(),
  after: Type.String(),
});
export type ToolDifference = Static<typeof ToolDifferenceSchema>;

export function differences(before: Reviewed, after: Reviewed): ToolDifference[] {
  const asText = (value: unknown): string => (typeof value === "string" ? value : canonicalJson(value, 2));
  return REVIEWED_FIELDS.map((field) => ({
    field,
    before: asText(before[field]),
    after: asText(after[field]),
  })).filter((difference) => difference.before !== difference.after);
}

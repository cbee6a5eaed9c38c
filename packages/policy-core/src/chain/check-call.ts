import { CallError } from "../format/errors.js";
import { isObject, quote, typeName } from "../format/json-values.js";
import { SOURCES, type Source } from "../format/keywords.js";
import type { ToolCall } from "../schemas/call.js";

/** A source's bit in a rule's mask, or 0 for anything else. */
export function sourceBit(source: unknown): number {
  switch (source) {
    case "chat":
      return 1;
    case "subagent":
      return 2;
    case "mcp":
      return 4;
    case "workflow":
      return 8;
    case "direct":
      return 16;
    default:
      return 0;
  }
}

function refuse(path: string, wanted: string, value: unknown): never {
  const found =
    typeof value === "string" && (value === "" || path === "source") ? quote(value) : typeName(value);
  throw new CallError(
    "malformed_call",
    path,
    `${path ? `The call's ${path}` : "A call"} must be ${wanted}, not ${found}.`,
  );
}

const isName = (value: unknown): boolean => typeof value === "string" && value !== "";

function checkUser(user: unknown): void {
  if (!isObject(user)) refuse("user", "an object with id, role and groups", user);
  const { id, role, groups, attributes } = user;
  if (!isName(id)) refuse("user.id", "a name", id);
  if (!isName(role)) refuse("user.role", "a name", role);
  if (!Array.isArray(groups)) refuse("user.groups", "a list", groups);
  for (let index = 0; index < groups.length; index++) {
    if (typeof groups[index] !== "string") refuse(`user.groups[${index}]`, "a string", groups[index]);
  }
  if (attributes != null && !isObject(attributes)) refuse("user.attributes", "an object", attributes);
}

/** Fills in what a call may spell loosely: null for a field that is left out, and a source in any letter case. */
function tidy(call: ToolCall): ToolCall {
  const source = (typeof call.source === "string" ? call.source.toLowerCase() : undefined) as Source;
  if (sourceBit(source) === 0) refuse("source", `one of ${SOURCES.join(", ")}`, call.source);
  return { ...call, source, agent: call.agent ?? undefined, cwd: call.cwd ?? undefined };
}

/** Returns the call itself when it is in order, as nearly all are, so that deciding allocates nothing. */
export function checkCall(call: ToolCall): ToolCall {
  if (!isObject(call)) refuse("", "an object", call);
  const { tool, pack, agent, params, cwd } = call;
  if (!isName(tool)) refuse("tool", "a name", tool);
  if (pack != null && typeof pack !== "string") refuse("pack", "a string", pack);
  checkUser(call.user);
  if (agent != null && !isName(agent)) refuse("agent", "a name", agent);
  if (!isObject(params)) refuse("params", "an object", params);
  if (cwd != null && typeof cwd !== "string") refuse("cwd", "a string", cwd);
  return sourceBit(call.source) === 0 || agent === null || cwd === null ? tidy(call) : call;
}

import { readValue } from "../conditions/read-path.js";
import { CallError } from "../format/errors.js";
import { isObject, quote, typeName } from "../format/json-values.js";
import { SOURCES, type Source } from "../format/keywords.js";
import { readOrigin } from "../loading/load-origin.js";
import type { ToolCall } from "../schemas/call.js";
import type { Problem } from "../schemas/problem.js";
import { EVERYONE, nameBit, sourceBit } from "./filter.js";

const WANTED = {
  "": "an object",
  tool: "a name",
  pack: "a string",
  user: "an object with id, role and groups",
  "user.id": "a name",
  "user.role": "a name",
  "user.groups": "a list of strings",
  "user.attributes": "an object",
  agent: "a name",
  source: `one of ${SOURCES.join(", ")}`,
  params: "an object",
  cwd: "a string",
  session: "a name",
};

type Field = keyof typeof WANTED;

/** The first field that is wrong, or else the call's filter. It runs on every call, so it makes one pass and no message. */
function inspect(call: ToolCall): Field | number {
  if (!isObject(call)) return "";
  const { tool, pack, user, agent, source, params, cwd, session } = call;
  if (typeof tool !== "string" || tool.length === 0) return "tool";
  if (typeof pack !== "string" && pack != null) return "pack";
  if (!isObject(params)) return "params";
  if (cwd != null && typeof cwd !== "string") return "cwd";
  if (session != null && (typeof session !== "string" || session.length === 0)) return "session";
  if (typeof user !== "object" || user === null) return "user";

  const { id, role, groups, attributes } = user;
  if (typeof id !== "string" || id.length === 0) return "user.id";
  if (typeof role !== "string" || role.length === 0) return "user.role";
  if (attributes != null && !isObject(attributes)) return "user.attributes";
  if (!Array.isArray(groups)) return "user.groups";
  let filter = EVERYONE | nameBit(id);
  for (let index = 0; index < groups.length; index++) {
    const group = groups[index];
    if (typeof group !== "string") return "user.groups";
    filter |= nameBit(group);
  }
  if (agent != null) {
    if (typeof agent !== "string" || agent.length === 0) return "agent";
    filter |= nameBit(agent);
  }
  const bit = sourceBit(source) || (typeof source === "string" ? sourceBit(source.toLowerCase()) : 0);
  return bit === 0 ? "source" : filter | bit;
}

function refuse(call: ToolCall, field: Field): never {
  const value = readValue(call, field === "" ? [] : field.split("."));
  let found = typeName(value);
  if (typeof value === "string" && (value === "" || field === "source")) found = quote(value);
  if (field === "user.groups" && Array.isArray(value))
    found = `one with ${typeName(value.find((group) => typeof group !== "string"))}`;
  throw new CallError(
    "malformed_call",
    field,
    `${field ? `The call's ${field}` : "A call"} must be ${WANTED[field]}, not ${found}.`,
  );
}

/** Throws if a call is malformed, and else returns its filter. */
export function checkCall(call: ToolCall): number {
  const result = inspect(call);
  return typeof result === "number" ? result : refuse(call, result);
}

/** Apart from `checkCall`, since most calls have none. */
export function checkOrigin({ origin }: ToolCall): void {
  const problems: Problem[] = [];
  if (origin) readOrigin(origin, "origin", problems);
  const [first] = problems;
  if (first) throw new CallError("malformed_call", first.path, `The call's ${first.path}: ${first.message}`);
}

/** A checked call under its pack, with its source in lower case and no field that is null. */
export function tidyCall(
  { tool, user, agent, source, params, cwd, session, origin, traceparent }: ToolCall,
  pack: string | undefined,
): ToolCall {
  return {
    tool,
    ...(pack && { pack }),
    user,
    ...(agent && { agent }),
    source: source.toLowerCase() as Source,
    params,
    ...(cwd && { cwd }),
    ...(session && { session }),
    ...(traceparent && { traceparent }),
    ...(origin && { origin }),
  };
}

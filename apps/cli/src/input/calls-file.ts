import {
  CallError,
  compilePolicy,
  completeCall,
  type GivenCall,
  isObject,
  type JsonObject,
  type ToolCall,
} from "@rulebench/policy-core";
import { foldersFrom } from "../deciding/folders.js";
import { type CallOptions, userFrom } from "./caller.js";
import { misplacedParams } from "./misplaced-params.js";

/** A call, with the whole record that it came from, or why there is none. */
export type ReadCall =
  | { readonly call: ToolCall; readonly record: JsonObject; readonly problem?: undefined }
  | { readonly problem: string };

// The engine says what a well-formed call is, whatever the rules are.
const noRules = compilePolicy({ version: 1, default: "block", rules: [] });

function originOf(origin: JsonObject | undefined, { project, home }: CallOptions): unknown {
  if (!(project ?? home)) return origin;
  return { ...foldersFrom({ project, home }), ...origin };
}

/** Picks a call out of a record, and fills in from the flags what it leaves out. */
export function callFrom(record: unknown, options: CallOptions): ReadCall {
  if (Array.isArray(record)) return { problem: "This is a list. Write each call as an object, one a line." };
  if (!isObject(record)) return { problem: 'A call is an object, such as {"tool": "get_order"}.' };
  const misplaced = misplacedParams(record);
  if (misplaced) return { problem: misplaced };

  // A null is how an export says "none", so only an absent key takes the flag's value.
  const { agent = options.agent, pack = options.pack, cwd = options.cwd } = record;
  const call = {
    tool: record.tool,
    pack: pack ?? undefined,
    user: record.user ?? userFrom(options),
    agent: agent ?? undefined,
    source: record.source ?? options.source,
    params: record.params ?? {},
    cwd: cwd ?? undefined,
    session: typeof record.session === "number" ? String(record.session) : record.session || undefined,
    origin: originOf(isObject(record.origin) ? record.origin : undefined, options),
  };
  try {
    return { call: noRules.resolve(completeCall(call as GivenCall)), record };
  } catch (error) {
    if (error instanceof CallError) return { problem: error.message };
    throw error;
  }
}

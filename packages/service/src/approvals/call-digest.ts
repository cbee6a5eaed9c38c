import { hash } from "node:crypto";
import { type Decision, jsonInKeyOrder, type ToolCall } from "@rulebench/policy-core";
import { type Caller, keyedDigest } from "../requests/index.js";
import { type MaskedPaths, maskCall } from "../tool-history/masking.js";

function identityOf({ user, agent, source, cwd, pack, tool, params, session, origin }: ToolCall): string {
  const { session_is_connection, tool_name, rewritten, links = {} } = origin ?? {};
  const conversation = session_is_connection ? undefined : session;
  return jsonInKeyOrder([
    user.id,
    agent,
    source,
    cwd,
    pack,
    tool,
    params,
    conversation,
    tool_name,
    rewritten,
    links,
  ]);
}

/**
 * Equal for the same call under the same rule. With a secret in the call it is keyed by the caller's key, which is not
 * stored, so that the secret cannot be guessed from the table. Without one it tells no more than Tool History does.
 */
export function digestOfCall(
  caller: Caller,
  call: ToolCall,
  { rule_id }: Decision,
  listed: MaskedPaths,
): string {
  const identity = identityOf(call);
  const text = JSON.stringify([caller.workspace_id, rule_id]) + identity;
  const masked = maskCall(call, listed).call;
  const hasSecret = masked !== call && identityOf(masked) !== identity;
  return hasSecret ? keyedDigest(caller, text) : hash("sha256", text, "base64url");
}

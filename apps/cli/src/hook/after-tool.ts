import {
  type CompleteCall,
  compilePolicy,
  compileTargets,
  completeCall,
  createGate,
  type DecidedCall,
  dig,
  type JsonObject,
  type Policy,
  type ToolCall,
  withLinks,
} from "@rulebench/policy-core";
import { realPath } from "../deciding/real-path.js";
import { InputError } from "../exit.js";
import { type HookEvent, openDecider } from "./event.js";
import { callIn } from "./host-call.js";
import { HOSTS } from "./hosts/index.js";
import { takeCall } from "./kept-calls.js";

/** With a policy file nothing need be kept between the two events: the call ran, and the file says what to redact. */
function asAllowed(policy: Policy, call: ToolCall): DecidedCall {
  const { redact } = policy.document;
  const decision = compilePolicy({ version: 1, default: "allow", rules: [], redact }).decide(call);
  return { id: crypto.randomUUID(), call: withLinks(call, policy.pathsOf(call), realPath), decision };
}

/** Settles a call's outcome, and gives the answer that replaces it, if the model may not see it all. */
export async function afterTool(event: HookEvent): Promise<JsonObject | undefined> {
  const { hostName, input, options } = event;
  const host = HOSTS[hostName];
  const { decider, user, policy, redactedTargets } = await openDecider(event);
  const call: CompleteCall<typeof user> = completeCall({
    ...callIn(input, hostName, options),
    user,
    agent: options.agent,
  });

  const kept = policy ? undefined : takeCall(event);
  const decided = policy ? asAllowed(policy, call as ToolCall) : kept && { ...kept, call };
  if (!decided) {
    const targets = await redactedTargets();
    // Only the service can tell how a guessed name splits, so any target may be this tool.
    if (targets.length === 0 || !(call.origin?.guessed || compileTargets(targets)(call as ToolCall)))
      return undefined;
    throw new InputError("The hook has no note of what was decided before it ran.");
  }

  const duration_ms = typeof input.duration_ms === "number" ? input.duration_ms : kept?.ageMs;
  const shown = await createGate({ decider, shadow: options.shadow })
    .resume(decided, kept?.answer)
    .settle({ ...host.outcomeIn(input), ...(duration_ms !== undefined && { duration_ms }) });
  if (options.shadow || !shown.redacted_by) return undefined;
  return shown.withheld
    ? host.withhold(String(dig(shown.result, "reason")), input)
    : host.replace(shown, input);
}

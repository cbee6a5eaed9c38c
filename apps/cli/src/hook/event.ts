import { isObject, type JsonObject, type Policy } from "@rulebench/policy-core";
import { connectedDecider, fileDecider, type HostDecider, readPolicyFor } from "../deciding/deciders.js";
import { InputError, messageOf } from "../exit.js";
import { readText, STANDARD_INPUT } from "../input/files.js";
import { printError } from "../terminal/output.js";
import { readCachedPolicy } from "./cached-policy.js";
import type { Moment } from "./hosts/host.js";
import { HOSTS, type HostName } from "./hosts/index.js";
import type { HookOptions } from "./options.js";

/** One start of the hook. */
export interface HookEvent {
  readonly hostName: HostName;
  readonly moment: Moment;
  readonly input: JsonObject;
  readonly options: HookOptions;
}

export async function readEvent(hostName: HostName, options: HookOptions): Promise<HookEvent> {
  const { title, events, foreignKeys } = HOSTS[hostName];
  const input = await readInput();
  const { hook_event_name: name = events.before[0] } = input;
  const moment = (Object.keys(events) as Moment[]).find((each) => events[each].includes(name as string));
  // One host would not understand the answer meant for another, and would carry on.
  if (!moment) {
    const known = Object.values(events).flat().join(", ");
    throw new InputError(`"hook ${hostName}" answers ${known}, but was run for ${JSON.stringify(name)}.`);
  }
  const foreign = foreignKeys.find((key) => key in input);
  if (foreign)
    throw new InputError(`This input is not from ${title}: it has ${foreign}. Name the right host.`);
  return { hostName, moment, input, options };
}

async function readInput(): Promise<JsonObject> {
  const text = await readText(STANDARD_INPUT);
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch (error) {
    throw new InputError(`The hook's input is not JSON: ${messageOf(error)}.`);
  }
  if (!isObject(input)) throw new InputError("The hook's input must be a JSON object.");
  return input;
}

/** `policy` is there if it comes from a file. */
export async function openDecider({
  hostName,
  options,
}: HookEvent): Promise<HostDecider & { policy?: Policy }> {
  if (options.policy !== undefined) {
    const policy = await readPolicyFor(options.policy, options, readCachedPolicy);
    return { ...fileDecider(async () => policy, options), policy };
  }
  if (!options.key && hostName === "gemini-cli") {
    throw new InputError(
      "Give an API key, with --key or RULEBENCH_KEY. Gemini CLI can hide that variable from its hooks: `rulebench hook install gemini-cli` passes it on.",
    );
  }
  return connectedDecider(options, printError);
}

/** What the host calls this call, in both of its events. Gemini CLI gives no such name. */
export function callIdIn({ input: { session_id, tool_use_id } }: HookEvent): string | undefined {
  return typeof tool_use_id === "string" ? `${session_id} ${tool_use_id}` : undefined;
}

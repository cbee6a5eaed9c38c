// A call's agent and source are the caller's word. They earn an allow only where an admin stands behind it.
import { type CallOrigin, defaultSource, type Source } from "@rulebench/policy-core";
import { isGrantedByAdmin } from "../access/index.js";
import { type Caller, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";

interface Claims {
  readonly agent?: string | undefined;
  readonly source?: Source | undefined;
}

/** Sources that say a program, and no person, started the call. */
const PROGRAMS_SOURCES: readonly (Source | undefined)[] = ["workflow", "direct"];

/** A key that was made for one agent or source supplies it, and one made for some refuses any other. */
function within<Name extends string>(
  allowed: readonly Name[] | null | undefined,
  { field, given, usual }: { field: string; given: Name | undefined; usual?: Name },
): Name | undefined {
  if (!allowed) return given;
  const name = given ?? (allowed.length === 1 ? allowed[0] : usual);
  if (name !== undefined && allowed.includes(name)) return name;
  const names = allowed.map((each) => JSON.stringify(each)).join(", ");
  throw new ServiceError("forbidden", `This key was made for calls whose ${field} is one of ${names}.`);
}

export function claimsWithinKey({ key_agents, key_sources }: Caller, given: Claims): Claims {
  const agent = within(key_agents, { field: "agent_id", given: given.agent });
  return {
    agent,
    source: within(key_sources, { field: "source", given: given.source, usual: defaultSource(agent) }),
  };
}

/** The agent and the source without what nobody vouches for, or undefined if that changes nothing. */
export async function withoutUnvouched(
  service: Service,
  caller: Caller,
  { agent, source }: Claims,
): Promise<CallOrigin["unclaimed"]> {
  if (caller.role !== "member") return undefined;
  const keepsAgent = !agent || !!caller.key_agents || (await isGrantedByAdmin(service, caller, agent));
  const keepsSource = !PROGRAMS_SOURCES.includes(source) || !!caller.key_sources;
  if (keepsAgent && keepsSource) return undefined;
  const vouched = keepsAgent ? agent : undefined;
  return { agent: vouched, source: (keepsSource && source) || defaultSource(vouched) };
}

/** A client that decides by itself could call as anyone. */
export function requireUnlimitedKey({ key_agents, key_sources }: Caller): void {
  if (!key_agents && !key_sources) return;
  throw new ServiceError(
    "forbidden",
    "This key was made for given agents or sources, so the service decides its calls. Use POST /tool-calls.",
  );
}

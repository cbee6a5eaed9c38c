import type { Explanation, Inputs, Memory, Policy, ToolCall } from "@rulebench/policy-core";
import { databaseMemory, hiderOf } from "../memory/index.js";
import { invalid } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import type { MaskedPaths } from "../tool-history/masking.js";

interface Simulation {
  readonly policy: Policy;
  readonly call: ToolCall;
  readonly standIns: Inputs["memory"];
  readonly maskedPaths: MaskedPaths;
  readonly now: number;
}

/** Reads memory for a simulated call. `hide` takes what is remembered in secret out of the trace. */
export async function simulatedMemory(
  service: Service,
  workspaceId: string,
  { policy, call, standIns, maskedPaths, now }: Simulation,
): Promise<{ inputs: Inputs; hide(trace: Explanation["trace"]): Explanation["trace"] }> {
  for (const name of Object.keys(standIns ?? {}))
    if (!policy.memory?.memories.has(name))
      throw invalid("memory", `The rules have no memory called ${JSON.stringify(name)}.`);
  const plan = policy.memory?.planOf(call);
  if (!plan) return { inputs: { now }, hide: (trace) => trace };

  const held = await databaseMemory(service, workspaceId).read(plan.reads, now);
  const contents = plan.reads.map(({ place }, index) => ({
    memory: place.memory as Memory,
    held: held[index] ?? {},
  }));
  const hide = hiderOf(contents, maskedPaths);
  return {
    inputs: { now, recall: plan.recall({ held, standIns }) },
    hide: (trace) =>
      trace.map((entry) => ({
        ...entry,
        conditions: entry.conditions?.map((each) =>
          each.memory === undefined && !("expr" in each) ? each : { ...each, found: hide(each.found) },
        ),
      })),
  };
}

import { createClient, type ServiceUser, unwrap } from "@rulebench/client";
import type { ListOptions } from "@rulebench/gateway";
import type { Policy } from "@rulebench/policy-core";
import { couldRun } from "@rulebench/policy-core/analysis";
import { REQUEST_TIMEOUT_MS } from "../deciding/deciders.js";
import type { RealCallOptions } from "../deciding/options.js";
import { userFrom } from "../input/caller.js";
import { serviceAddress } from "../service/options.js";

export function hiddenByFile(
  current: () => Promise<Policy>,
  options: RealCallOptions,
): ListOptions["hiddenTools"] {
  const caller = { user: userFrom(options), agent: options.agent, source: "mcp" } as const;
  return async ({ tools, pack, host }) => {
    const mayRun = couldRun((await current()).document, { ...caller, origin: { host } });
    return tools.filter((tool) => !mayRun({ tool, pack }));
  };
}

export function hiddenByService(user: ServiceUser, options: RealCallOptions): ListOptions["hiddenTools"] {
  const client = createClient(serviceAddress(options));
  const caller = { ...(typeof user === "object" ? { user } : { user_id: user }), agent_id: options.agent };
  return async (listed) => {
    const request = { body: { ...caller, ...listed }, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    return (await unwrap(client.POST("/api/v1/hidden-tools", request))).tools;
  };
}

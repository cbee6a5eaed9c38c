import type { HostedTool } from "@rulebench/gateway";
import { compileTargets, redactedTargets, type ToolCall } from "@rulebench/policy-core";
import { couldRunFor } from "../deciding/listing.js";
import { workspacePolicyOf } from "../deciding/workspace-policy.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { servedTo } from "./served-tools.js";
import { lookAtUpstream } from "./upstream-changes.js";

/** Leaves out what is held back, what its server no longer lists, and what no rule could let the caller run. */
export async function listServedTools(
  service: Service,
  caller: Caller,
  { packName, host }: { packName: string | undefined; host: string },
): Promise<HostedTool[]> {
  const packs = new Set((await servedTo(service, caller, packName)).all().map(([, { pack }]) => pack));
  const upstream = new Map(
    await Promise.all(
      [...packs].map(
        async (pack) => [pack.id, await lookAtUpstream(service, caller.workspace_id, pack)] as const,
      ),
    ),
  );
  const couldRun = await couldRunFor(service, caller, { host });
  const targets = redactedTargets((await workspacePolicyOf(service, caller.workspace_id)).policy.document);
  const isRedacted = targets.length > 0 ? compileTargets(targets) : () => false;
  return (await servedTo(service, caller, packName)).all().flatMap(([name, { pack, tool }]) => {
    const named = { tool: tool.name, pack: pack.name };
    if (tool.held || upstream.get(pack.id)?.has(tool.name) === false || !couldRun(named)) return [];
    // `[redacted]` could fail an output schema. And clients refuse a whole list for one that they cannot compile,
    // which must not cost them the other packs.
    const showsOutput = packName !== undefined && !isRedacted(named as ToolCall);
    return { ...tool, name, output_schema: showsOutput ? tool.output_schema : undefined };
  });
}

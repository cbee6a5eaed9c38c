// What a gateway must know before it lists a tool. It cannot read the rules itself.
import { redactedTargets, type Target } from "@rulebench/policy-core";
import { couldRun, type ListedTool } from "@rulebench/policy-core/analysis";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, Input } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { IndexedName } from "../tool-history/schemas.js";
import { CallRequest, callOf } from "./call-request.js";
import { workspacePolicyOf } from "./workspace-policy.js";

const name = Type.Optional(Type.String());

export const RedactedTools = Type.Object({
  targets: Type.Array(Type.Object({ tool: name, pack: name }), {
    description: "As in a rule. An empty one is every tool.",
  }),
});

export async function redactedTools(service: Service, workspaceId: string): Promise<{ targets: Target[] }> {
  const { policy } = await workspacePolicyOf(service, workspaceId);
  return { targets: redactedTargets(policy.document) };
}

const { user_id, user, agent_id, pack } = CallRequest.properties;

export const ToolListing = Input({
  user_id,
  user,
  agent_id,
  pack,
  host: Type.Optional({ ...IndexedName, description: "The name that the MCP client gives itself." }),
  tools: Type.Array(Type.String(), { maxItems: 10_000 }),
});
export type ToolListing = Static<typeof ToolListing>;

/** Says of a tool whether any rule could let this caller run it through a gateway. */
export async function couldRunFor(
  service: Service,
  caller: Caller,
  { host, ...who }: Omit<ToolListing, "tools" | "pack">,
): Promise<(tool: ListedTool) => boolean> {
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const call = await callOf(
    service,
    caller,
    { ...who, tool: "", source: "mcp", origin: { host } },
    workspace,
  );
  return couldRun(workspace.policy.document, call);
}

export async function hiddenTools(
  service: Service,
  caller: Caller,
  listing: ToolListing,
): Promise<{ tools: string[] }> {
  const mayRun = await couldRunFor(service, caller, listing);
  return { tools: listing.tools.filter((tool) => !mayRun({ tool, pack: listing.pack ?? undefined })) };
}

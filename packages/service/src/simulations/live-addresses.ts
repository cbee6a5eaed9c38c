import { addressesOf } from "../catalog/addresses.js";
import { packIn, readCatalog } from "../catalog/read-catalog.js";
import { invalid } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { type AgentScope, within } from "./agent-scope.js";
import type { LiveAddresses, ScenarioDefinition } from "./scenario-definition.js";

async function toolsNow(
  service: Service,
  workspaceId: string,
): Promise<(toolId: string) => { name: string; address: string | undefined } | undefined> {
  const [catalog, addresses] = [
    await readCatalog(service, workspaceId),
    await addressesOf(service, workspaceId),
  ];
  const tools = new Map(catalog.tools.map((tool) => [tool.id, tool]));
  return (toolId) => {
    const tool = tools.get(toolId);
    return tool && { name: tool.name, address: addresses.ofPack(packIn(catalog, tool.pack_id)) };
  };
}

/** A tool that stays in the list keeps its address, so that an unrelated edit approves no new one. */
export async function liveAddressesOf(
  service: Service,
  workspaceId: string,
  { allow_live }: ScenarioDefinition,
  before: { definition: ScenarioDefinition; live_addresses: LiveAddresses } | undefined,
): Promise<LiveAddresses> {
  const toolNow = await toolsNow(service, workspaceId);
  return Object.fromEntries(
    allow_live.map((id) => [
      id,
      before?.definition.allow_live.includes(id) ? before.live_addresses[id] : toolNow(id)?.address,
    ]),
  );
}

export async function refuseRepointedAllowLive(
  service: Service,
  scope: AgentScope,
  scenarios: readonly ScenarioDefinition[],
): Promise<void> {
  const toolNow = await toolsNow(service, scope.workspace_id);
  const rows = await service.db
    .selectFrom("scenarios")
    .select(["name", "live_addresses"])
    .where(within(scope))
    .execute();
  const allowedAt = new Map(rows.map(({ name, live_addresses }) => [name, live_addresses]));
  for (const { name, allow_live } of scenarios) {
    for (const id of allow_live) {
      const tool = toolNow(id);
      if (!tool || tool.address === allowedAt.get(name)?.[id]) continue;
      throw invalid(
        "",
        `Nothing was run. ${JSON.stringify(name)} allows ${tool.name} live, but its pack's connection is not the one that this was allowed for. To allow it for the new one, save the scenario with Allow live off, and then on again.`,
      );
    }
  }
}

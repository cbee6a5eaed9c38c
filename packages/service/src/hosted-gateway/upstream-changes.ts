// Notices that an MCP server's tools are no longer those in the catalog, without waiting for someone to refresh them.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { McpTool } from "@rulebench/connectors";
import { mcpServerOf } from "../catalog/call-tool.js";
import { withHolds } from "../catalog/holding-back.js";
import { reach } from "../catalog/reach.js";
import { type ConnectedPack, readCatalog, toolId } from "../catalog/read-catalog.js";
import type { StoredTool } from "../catalog/schemas.js";
import { mcpSessionsOf } from "../catalog/sources.js";
import { findPack, toolsColumn, writePack } from "../catalog/store.js";
import { changeWorkspace, perService, type Service } from "../runtime/index.js";

const LOOK_TIMEOUT_MS = 60_000;
/** A list waits this long for a server, and then goes by the catalog. */
const LIST_WAITS_MS = 3000;

/** A title or output schema that the catalog lacks is not served, so it is no change to what clients see. */
export function isAsStored(stored: StoredTool | undefined, listed: McpTool): boolean {
  if (!stored) return false;
  return (
    (["description", "input_schema", "annotations"] as const).every((field) =>
      isDeepStrictEqual(stored[field], listed[field]),
    ) &&
    (["title", "output_schema"] as const).every(
      (field) => !stored[field] || isDeepStrictEqual(stored[field], listed[field]),
    )
  );
}

/** Stores new and changed tools as held back. A tool that has gone stays until a refresh, as the server may only be unwell. */
export function holdBackChanges(
  outer: Service,
  workspaceId: string,
  { id, connection }: ConnectedPack,
  listed: readonly McpTool[],
): Promise<void> {
  return changeWorkspace(outer, workspaceId, async (service) => {
    const pack = await findPack(service, workspaceId, id);
    if (!isDeepStrictEqual(pack.connection, connection)) return;
    const tools = new Map(pack.tools.map((tool) => [tool.name, tool]));
    for (const tool of listed)
      if (!isAsStored(tools.get(tool.name), tool))
        tools.set(tool.name, { id: toolId(id, tool.name), ...tool });
    await writePack(service, pack, { tools: toolsColumn(withHolds(pack.tools, [...tools.values()])) });
  });
}

async function look(
  service: Service,
  workspaceId: string,
  pack: ConnectedPack,
): Promise<Set<string> | undefined> {
  const server = await mcpServerOf(service, workspaceId, pack.connection);
  if (!server) return undefined;
  const listed = await reach(service, { subject: pack.name, timeoutMs: LOOK_TIMEOUT_MS }, (signal) =>
    mcpSessionsOf(service).tools({ owner: pack.id, server, signal }),
  );
  const { tools } = await readCatalog(service, workspaceId);
  const stored = new Map(tools.filter(({ pack_id }) => pack_id === pack.id).map((tool) => [tool.name, tool]));
  if (!listed.every((tool) => isAsStored(stored.get(tool.name), tool)))
    await holdBackChanges(service, workspaceId, pack, listed);
  return new Set(listed.map(({ name }) => name));
}

const looksOf = perService(() => new Map<string, Promise<Set<string> | undefined>>());

/** Holds back what has changed, and gives the names that the server lists, if it answers in time. */
export function lookAtUpstream(
  service: Service,
  workspaceId: string,
  pack: ConnectedPack,
): Promise<Set<string> | undefined> {
  const looks = looksOf(service);
  const underWay = looks.get(pack.id);
  if (underWay) return underWay;
  const looking = look(service, workspaceId, pack)
    .catch(
      ({ message }: Error) =>
        void service.log.warn({ pack_id: pack.id, reason: message }, "A served pack could not be listed"),
    )
    .finally(() => looks.delete(pack.id));
  // Later lists share the deadline, so a server that hangs does not delay each of them.
  const inTime = Promise.race([looking, sleep(LIST_WAITS_MS, undefined, { ref: false })]);
  looks.set(pack.id, inTime);
  return inTime;
}

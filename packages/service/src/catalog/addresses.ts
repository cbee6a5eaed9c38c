import { hash } from "node:crypto";
import { dirname, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { jsonInKeyOrder } from "@rulebench/policy-core";
import { sql } from "kysely";
import { cachedPerWorkspace, outboundOf, type Service } from "../runtime/index.js";
import type { ConnectedPack } from "./read-catalog.js";
import type { PackConnection, Tool } from "./schemas.js";
import { type Sources, sourcesOf } from "./sources.js";

/** Only admins may see a connection, so a review knows it by a short hash. */
const markOf = (text: string): string => hash("sha256", text).slice(0, 16);

/** What the operator's file starts. A secret counts by its name, so rotating one is no change of address. */
function programOf(service: Service, { servers }: Sources, name: string): unknown {
  const { command, args = [], env = {}, cwd = "" } = servers.get(name) ?? {};
  const { secretNames, secret } = outboundOf(service);
  const unfilled = (word: string): string =>
    secretNames.reduce((text, each) => text.replaceAll(secret(each), each), word);
  return {
    command,
    args: args.map(unfilled),
    env: Object.fromEntries(Object.entries(env).map(([key, value]) => [key, unfilled(value)])),
    cwd: relative(dirname(service.settings.env.RULEBENCH_MCP_CONFIG?.trim() ?? ""), cwd),
  };
}

export interface Addresses {
  /** Changes whenever a pack's calls would go elsewhere, or as someone else. */
  ofPack(pack: ConnectedPack): string | undefined;
  /** The same for a tool, as a review holds it. */
  endpointOf(tool: Tool, pack: ConnectedPack): string | undefined;
}

/**
 * A review that names no address is of the pack's `presumed_connection`, so that connection has no mark. The
 * operator's file is not in the database, so nothing is presumed of a stdio server.
 */
export const addressesOf = cachedPerWorkspace(async (service, workspaceId): Promise<Addresses> => {
  const rows = await service.db
    .selectFrom("packs")
    .select(["id", sql<PackConnection | null>`presumed_connection`.as("presumed")])
    .where("workspace_id", "=", workspaceId)
    .execute();
  const presumed = new Map(rows.map((row) => [row.id, row.presumed]));
  const sources = await sourcesOf(service);
  const marks = new WeakMap<PackConnection, string>();

  function ofPack({ id, connection }: ConnectedPack): string | undefined {
    if (connection.kind === "listed" || connection.kind === "built_in") return undefined;
    if (!marks.has(connection)) {
      const program = connection.kind === "mcp_stdio" && programOf(service, sources, connection.server);
      const isPresumed = !program && isDeepStrictEqual(connection, presumed.get(id));
      marks.set(connection, isPresumed ? "" : markOf(jsonInKeyOrder(program || connection)));
    }
    return marks.get(connection) || undefined;
  }

  return {
    ofPack,
    endpointOf({ request }, pack) {
      const mark = ofPack(pack);
      if (pack.connection.kind !== "custom_api") return mark && `Connection ${mark}`;
      return `${request?.base_url ?? ""}${request?.path} (base URL ${mark ?? markOf(pack.connection.base_url)})`;
    },
  };
});

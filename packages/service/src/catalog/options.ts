import { type Static, Type } from "@sinclair/typebox";
import { JsonObject } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { meansOf } from "./workspace-access.js";

export const CatalogOptions = Type.Object({
  mcp_servers: Type.Array(Type.String(), { description: "The names in the operator's file." }),
  secrets: Type.Array(Type.String(), { description: "Names only." }),
  plugins: Type.Array(
    Type.Object({
      id: Type.String(),
      name: Type.String(),
      description: Type.String(),
      config_schema: JsonObject,
    }),
  ),
});
export type CatalogOptions = Static<typeof CatalogOptions>;

/** What the operator has made available for a workspace's connections. */
export async function getCatalogOptions(service: Service, workspaceId: string): Promise<CatalogOptions> {
  const { outbound, sources } = await meansOf(service, workspaceId);
  const { servers, plugins } = sources;
  return {
    mcp_servers: [...servers.keys()],
    secrets: [...outbound.secretNames],
    plugins: plugins.map(({ id, name, description, config_schema }) => ({
      id,
      name,
      description,
      config_schema,
    })),
  };
}

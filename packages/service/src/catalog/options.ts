import { type Static, Type } from "@sinclair/typebox";
import { JsonObject } from "../requests/index.js";
import { outboundOf, type Service } from "../runtime/index.js";
import { sourcesOf } from "./sources.js";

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

/** What the operator has made available for connections. */
export async function getCatalogOptions(service: Service): Promise<CatalogOptions> {
  const { servers, plugins } = await sourcesOf(service);
  return {
    mcp_servers: [...servers.keys()],
    secrets: [...outboundOf(service).secretNames],
    plugins: plugins.map(({ id, name, description, config_schema }) => ({
      id,
      name,
      description,
      config_schema,
    })),
  };
}

import { type Static, Type } from "@sinclair/typebox";
import { agentsOf } from "../agents/stored.js";
import { readCatalog } from "../catalog/read-catalog.js";
import { Input, notFound, OneOf } from "../requests/index.js";
import { cachedPerWorkspace, type Service } from "../runtime/index.js";

export const Resource = Input({
  type: OneOf(["agent", "pack", "tool"]),
  id: Type.String({ minLength: 1, maxLength: 1000 }),
});
export type Resource = Static<typeof Resource>;

export interface KnownResource extends Resource {
  name: string;
  owner_id?: string | null;
  /** The pack of a tool, whose grants the tool inherits. */
  pack?: { id: string; name: string };
}

export const keyOf = ({ type, id }: Resource): string => `${type}/${id}`;

/** Looks up anything in the workspace that access can be granted on. */
export const resourcesOf = cachedPerWorkspace(
  async (service, workspaceId): Promise<(resource: Resource) => KnownResource | undefined> => {
    const { packs, tools } = await readCatalog(service, workspaceId);
    const agents = [...(await agentsOf(service, workspaceId)).values()];
    const all: KnownResource[] = [
      ...agents.map(({ id, name, owner_id }) => ({ type: "agent" as const, id, name, owner_id })),
      ...packs.map(({ id, name }) => ({ type: "pack" as const, id, name })),
      ...tools.map(({ id, name, pack_id, pack }) => ({
        type: "tool" as const,
        id,
        name,
        pack: { id: pack_id, name: pack },
      })),
    ];
    const byKey = new Map(all.map((resource) => [keyOf(resource), resource]));
    return (resource) => byKey.get(keyOf(resource));
  },
);

export async function getResource(
  service: Service,
  workspaceId: string,
  resource: Resource,
): Promise<KnownResource> {
  const known = (await resourcesOf(service, workspaceId))(resource);
  if (!known) throw notFound(resource.type, resource.id);
  return known;
}

/** A pack of described tools, with their ids by name. */
export async function addPack(admin, name, toolNames) {
  const tools = toolNames.map((tool) => ({ name: tool, description: `About ${tool}.` }));
  const { id } = await admin.ok.post("/packs", { name, connection: { kind: "listed" }, tools });
  const pack = await admin.ok.get(`/packs/${id}`);
  return { id, ids: Object.fromEntries(pack.tools.map((tool) => [tool.name, tool.id])) };
}

export async function changeAgent(caller, id, change) {
  const { revision } = await caller.ok.get(`/agents/${id}`);
  return caller.patch(`/agents/${id}`, { revision, ...change });
}

export async function publish(caller, id) {
  const { revision } = await caller.ok.get(`/agents/${id}`);
  return caller.post(`/agents/${id}/publish`, { revision });
}

export const grant = (caller, type, id, holder, relation) =>
  caller.ok.put("/grants", { resource: { type, id }, ...holder, relation });

export async function toolsOf(caller, id, version = "draft") {
  return (await caller.ok.get(`/agents/${id}/versions/${version}/tools`)).tools;
}

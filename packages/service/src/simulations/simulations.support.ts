import { expect } from "vitest";

/**
 * A model's standing reply for an agent under test. The user's message is a JSON list of `[tool, params]`: it
 * calls each in turn, and then replies with what they gave. Any other message gets a greeting.
 */
export function obedientAgent({ messages, prompt }) {
  if (!prompt.startsWith("[")) return "Hello.";
  const results = messages
    .slice(messages.findLastIndex(({ role }) => role === "user"))
    .filter(({ role }) => role === "tool");
  const next = JSON.parse(prompt)[results.length];
  if (!next) return JSON.stringify(results.map(({ result }) => result));
  return { tool_calls: [{ name: next[0], params: next[1] ?? {} }] };
}

/** A step that has the obedient agent make these calls. */
export const calling = (...calls) => ({ message: JSON.stringify(calls) });

export const plugin = (name, config = {}) => ({ name, connection: { kind: "plugin", plugin: name, config } });

export const shopApi = (server) => ({
  name: "shop",
  connection: { kind: "custom_api", base_url: server.url },
  tools: [
    { name: "get_order", description: "Finds an order.", request: { method: "GET", path: "/orders" } },
    { name: "refund", description: "Pays money back.", request: { method: "POST", path: "/refunds" } },
  ],
});

/** Adds the packs, and an agent that has them all. What it gives back acts on that agent's simulations. */
export async function addAgent(admin, { name = "Support", packs = [], draft = {} } = {}) {
  const pack_ids = [];
  for (const pack of packs)
    pack_ids.push(typeof pack === "string" ? pack : (await admin.ok.post("/packs", pack)).id);
  const { id } = await admin.ok.post("/agents", {
    name,
    draft: { instructions: `You are ${name}.`, pack_ids, ...draft },
  });
  const path = `/agents/${id}`;
  const { tools } = await admin.ok.get(`${path}/versions/draft/tools`);
  let scenarios = 0;

  const agent = {
    id,
    path,
    pack_ids,
    toolId: (toolName) => tools.find((tool) => tool.name === toolName).id,
    async publish() {
      await admin.ok.post(`${path}/publish`, { revision: (await admin.ok.get(path)).revision });
    },
    async setPolicy(values) {
      const { revision } = await admin.ok.get(`${path}/tool-policy`);
      const edits = Object.entries(values).map(([tool, value]) => ({
        kind: "set",
        tool_id: agent.toolId(tool),
        value,
      }));
      await admin.ok.put(`${path}/tool-policy`, { revision, edits });
    },
    addMocks: async (setName, ...mocks) =>
      (await admin.ok.post(`${path}/mock-sets`, { name: setName, mocks })).id,
    addScenario: (fields) =>
      admin.ok.post(`${path}/scenarios`, { name: `Scenario ${++scenarios}`, ...fields }),
    start: (request = {}, caller = admin) => caller.ok.post(`${path}/runs`, { version: "draft", ...request }),
    read: (run) => admin.ok.get(`${path}/runs/${run.id}`),
    /** The run once it has ended, with each scenario's transcript in `results`. */
    async finished(queued) {
      await expect
        .poll(async () => (await agent.read(queued)).finished_at, { timeout: 90_000 })
        .not.toBeNull();
      const run = await agent.read(queued);
      const results = await Promise.all(
        run.scenarios.map((each) => admin.ok.get(`${path}/runs/${run.id}/scenarios/${each.id}`)),
      );
      return { ...run, results };
    },
    /** Adds a scenario, runs it and gives its result, with all its calls in `calls`. */
    async play(fields, caller = admin) {
      const scenario = await agent.addScenario(fields);
      const { results } = await agent.finished(await agent.start({ scenario_ids: [scenario.id] }, caller));
      return { ...results[0], calls: results[0].steps.flatMap(({ calls }) => calls) };
    },
  };
  return agent;
}

export const grant = (admin, member, type, id, relation) =>
  admin.ok.put("/grants", { resource: { type, id }, member_id: member.id, relation });

import { readFileSync } from "node:fs";
import { MARK } from "./furnish.js";

const { paths, components } = JSON.parse(
  readFileSync(new URL("../../../../packages/client/openapi.json", import.meta.url), "utf8"),
);

/** A schema with each named one written out in its place. */
const inlined = (schema) =>
  schema &&
  JSON.parse(
    JSON.stringify(schema, (_key, part) =>
      part?.$ref ? components.schemas[part.$ref.split("/").at(-1)] : part,
    ),
  );

/** Every operation of the OpenAPI document. Deletions come last, and last of all those that take others along. */
export const OPERATIONS = Object.entries(paths)
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path.replace("/api/v1", "")}`,
      method: method.toUpperCase(),
      path: path.replace("/api/v1", ""),
      permission: operation["x-permission"],
      queryNames: (operation.parameters ?? [])
        .filter((parameter) => parameter.in === "query")
        .map(({ name }) => name),
      bodySchema: inlined(operation.requestBody?.content["application/json"].schema),
    })),
  )
  .sort((a, b) => deletionRank(a) - deletionRank(b));

function deletionRank({ method, path }) {
  const holders = ["/agents/{agent_id}", "/packs/{id}", "/members/{id}", "/workspace"];
  return method === "DELETE" ? 2 + holders.indexOf(path) : 0;
}

/** The operation's address in a furnished workspace. */
export function addressOf({ name, path }, ids) {
  const filled = path.replace(/([\w-]+)\/\{\w+\}/g, (_all, collection) => {
    const id = (path.includes("/runs/") && ids[`runs/${collection}`]) || ids[collection];
    if (id === undefined) throw new Error(`Add something to "${collection}" in furnish.ts.`);
    return `${collection}/${encodeURIComponent(id)}`;
  });
  const queries = {
    "GET /tool-calls/names": "?filter=tool",
    "GET /grants": `?type=agent&id=${ids.agents}`,
    "DELETE /workspace": "?name=Wrong",
  };
  return filled + (queries[name] ?? "");
}

/** A body that the operation takes from the admin of a furnished workspace. */
export async function bodyOf(operation, ids, { ok }) {
  const agent = `/agents/${ids.agents}`;
  const revisionOf = async (path, id) => {
    const { items, revision } = await ok.get(path);
    return id ? items.find((item) => item.id === id).revision : revision;
  };
  const name = `n${crypto.randomUUID().slice(0, 8)}`;
  const policy = {
    version: 1,
    default: "allow",
    rules: [{ id: "r", effect: "block", conditions: [{ path: "a", op: "eq", value: 1 }] }],
  };
  const user = { id: "u", role: "member", groups: ["g"] };
  const call = { user_id: "admin", tool: "act", params: { a: 1 } };
  const toolCall = { tool: "act", user, source: "chat", params: { a: 1 } };
  const callId = `019b0000-0000-7${crypto.randomUUID().slice(15)}`;
  const tool = { name, input_schema: { type: "object", properties: { a: { type: "string" } } } };
  const resource = { type: "agent", id: ids.agents };
  const mockSet = {
    name,
    mocks: [{ tool: `find_${MARK}`, conditions: [{ path: "a", op: "exists" }], value: 1 }],
  };
  const scenario = { name, steps: [{ message: "Hi" }] };
  const policyTest = { name, call: toolCall, expect: { effect: "allow" } };

  const bodies = {
    "POST /session": () => ({ token: "rbl_none" }),
    "PUT /session/workspace": () => ({ workspace_id: "none" }),
    "POST /workspaces": () => ({ name }),
    "POST /members": () => ({ name, attributes: { a: 1 }, groups: [ids.groups] }),
    "POST /groups": () => ({ name, member_ids: [ids.members] }),
    "POST /keys": () => ({ name, member_id: ids.members }),
    "PUT /tool-rules": async () => ({ policy, revision: await revisionOf("/tool-rules") }),
    "POST /tool-rules/revisions/{revision}/restore": async () => ({
      revision: await revisionOf("/tool-rules"),
    }),
    "POST /tool-rules/preview": () => ({ policy }),
    "POST /packs": () => ({ name, connection: { kind: "listed" }, tools: [tool] }),
    "POST /packs/{id}/tools": () => tool,
    "PUT /tools/{id}": () => ({ ...tool, name: `find_${MARK}` }),
    "POST /packs/{id}/import": () => ({ tools: [tool] }),
    "POST /packs/{id}/accept": () => ({ tools: [{ id: ids.tools, hash: "none" }] }),
    "POST /hidden-tools": () => ({ user_id: ids.members, tools: ["act"] }),
    "POST /tool-files": () => ({ format: "tool_list", text: JSON.stringify([{ name }]) }),
    "POST /agents": () => ({ name, draft: { instructions: "Help.", pack_ids: [ids.packs] } }),
    "PATCH /agents/{agent_id}": async () => ({
      revision: await revisionOf(agent),
      draft: { instructions: name },
    }),
    "POST /agents/{agent_id}/publish": async () => ({ revision: await revisionOf(agent) }),
    "PUT /agents/{agent_id}/tool-policy": async () => ({
      revision: await revisionOf(`${agent}/tool-policy`),
      edits: [{ kind: "set", tool_id: ids.tools, value: "live" }],
    }),
    "POST /agents/{agent_id}/mock-sets": () => mockSet,
    "PUT /agents/{agent_id}/mock-sets/{id}": async () => ({
      ...mockSet,
      revision: await revisionOf(`${agent}/mock-sets`, ids["mock-sets"]),
    }),
    "POST /agents/{agent_id}/scenarios": () => scenario,
    "PUT /agents/{agent_id}/scenarios/{id}": async () => ({
      ...scenario,
      revision: await revisionOf(`${agent}/scenarios`, ids.scenarios),
    }),
    "POST /agents/{agent_id}/runs": () => ({ version: "draft", scenario_ids: [ids.scenarios] }),
    "PATCH /plugin-records/{id}": () => ({ done: true }),
    "POST /simulator/resource-access": () => ({ user_id: ids.members, resource, relation: "view" }),
    "PUT /grants": () => ({ resource, group: ids.groups, relation: "view" }),
    "POST /simulator/tool-call": () => ({ ...call, user_id: ids.members }),
    "POST /tool-calls": () => ({ ...call, user_id: ids.members }),
    "POST /decisions": () => ({ ...call, user_id: ids.members }),
    "POST /classifiers/run": () => ({ rule: ids.rules, call: toolCall }),
    "POST /sessions/{id}/messages": () => ({ role: "user", text: "Hello" }),
    "PUT /sessions/{id}/messages": () => ({ messages: [{ role: "user", text: "Hello" }] }),
    "POST /approvals/{id}/answer": () => ({ approved: false, note: "No" }),
    "PUT /tool-calls/{id}/answer": () => ({ status: "declined" }),
    "PUT /tool-calls/{id}/outcome": () => ({ status: "not_run" }),
    "POST /tool-calls/batch": () => ({
      calls: [
        {
          id: callId,
          call: toolCall,
          is_member: false,
          decision: {
            allowed: true,
            effect: "allow",
            decided_by: "default",
            rule_id: null,
            reason: "",
            revision: 1,
          },
          classifiers: [{ classifier: { tool: "check" }, answer: 1 }],
        },
      ],
      outcomes: [{ id: callId, outcome: { status: "failed", error: "No" } }],
    }),
    "PUT /tool-history-settings": () => ({ retention_days: null, masked_paths: ["a.b"] }),
    "POST /webhooks": () => ({ name, url: "https://hooks.example.invalid", events: [] }),
    "POST /policy-tests": () => policyTest,
    "PUT /policy-tests/{id}": () => policyTest,
    "POST /replays": () => ({ policy, filters: { tool: "act" } }),
    "POST /rules": () => ({ statement: "Be kind.", tags: ["a"] }),
    "POST /search/fulltext": () => ({ query: "feed" }),
    "POST /playground/evaluate": () => ({ rule_id: ids.rules, sample_facts: { a: 1 } }),
    "POST /playground/suggest-input": () => ({ rule_id: ids.rules }),
    "POST /evaluate": () => ({ facts: { a: 1 }, files: [{ path: "a.js", content: "a()" }] }),
    "POST /rules/{id}/test-cases": () => ({ name, sample_input: name, expected_verdict: "ALLOW" }),
  };
  if (!operation.bodySchema) return undefined;
  if (bodies[operation.name]) return bodies[operation.name]();
  if (operation.bodySchema.required?.length)
    throw new Error(`Add a body for ${operation.name} in operations.ts.`);
  return {};
}

import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { callerWith } from "../../../../test/support/api-client.js";
import { startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { startModelServer, verdict } from "../../../../test/support/model-server.js";
import { useServer } from "../../../../test/support/server.js";
import { tableContents } from "../../../../test/support/table-contents.js";
import { addAgent, calling, obedientAgent, shopApi } from "../simulations/simulations.support.js";

/** As a classifier it fails, quoting what it was asked. As a shop it gives out a token. */
const remote = await startLoopbackServer(({ url }, response, body) =>
  url.startsWith("/score")
    ? response.writeHead(500).end(`Cannot read ${body}`)
    : { access_token: "from-the-shop-1" },
);
const model = await startModelServer((request) =>
  request.prompt.startsWith("[") ? obedientAgent(request) : verdict("ALLOW"),
);
afterAll(() => Promise.all([remote.close(), model.close()]));
const server = useServer({ worker: true, env: { RULEBENCH_OUTBOUND_HOSTS: remote.host, ...model.env() } });

const everythingStored = async () => JSON.stringify([await tableContents(server.service), server.logs]);
const setPaths = (admin, ...masked_paths) =>
  admin.ok.put("/tool-history-settings", { retention_days: null, masked_paths });

async function recorded(caller, params, outcome) {
  const { id } = await caller.ok.post("/tool-calls", { tool: "act", params });
  if (outcome) await caller.ok.put(`/tool-calls/${id}/outcome`, { status: "failed", ...outcome });
  return caller.ok.get(`/tool-calls/${id}`);
}

const HIDING_PLACES = [
  (secret) => `curl -H "Authorization: Bearer ${secret}" https://example.com`,
  (secret) => `postgres://app:${secret}@db/prod`,
  (secret) => `https://example.com/?access_token=${secret}&page=2`,
  (secret) => `PORT=80\nDB_PASS=${secret}\n`,
  (secret) => `mysql -u root -p${secret} prod`,
  (secret) => `-----BEGIN PRIVATE KEY-----\n${secret}\n-----END PRIVATE KEY-----`,
  (secret) => `ghp_${secret}`,
  (secret) => ({ pwd: secret }),
  (secret) => ({ STRIPE_KEY: secret }),
  (secret) => [["Authorization", secret]],
  (secret) => ({ Name: "DB_PASSWORD", Value: secret }),
  (secret) => ["--password", secret],
];
const WRAPPINGS = [
  (value, other) => ({ other, value }),
  (value, other) => [other, { value }],
  (value) => JSON.stringify(value),
  (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: { value } }),
];

test("secrets planted in random calls, results and errors reach no table and no log", async () => {
  const { admin, addService, setRules } = await server.workspace();
  const backend = await addService();
  await admin.ok.post("/packs", {
    name: "checks",
    connection: { kind: "custom_api", base_url: remote.url },
    tools: [{ name: "score", request: { method: "POST", path: "/score" } }],
  });
  const rule = await admin.ok.post("/rules", { statement: "Be careful.", status: "EFFECTIVE" });
  await setRules([
    {
      id: "judged",
      effect: "block",
      conditions: [{ classifier: { rule: rule.id }, op: "eq", value: "DENY" }],
    },
    {
      id: "scored",
      effect: "ask",
      conditions: [{ classifier: { tool: "score", input: { text: "note" } }, op: "eq", value: 1 }],
    },
  ]);
  const planted = fc
    .record({
      secret: fc.stringMatching(/^[A-Za-z0-9]{20,36}$/).map((text) => `Zq7${text}`),
      hide: fc.constantFrom(...HIDING_PLACES.map((hide) => ({ hide }))),
      wraps: fc.array(fc.tuple(fc.nat(WRAPPINGS.length - 1), fc.jsonValue({ maxDepth: 2 })), {
        maxLength: 3,
      }),
    })
    .map(({ secret, hide: { hide }, wraps }) => ({
      value: wraps.reduce((value, [index, other]) => WRAPPINGS[index](value, other), hide(secret)),
      // As it would be repeated, with nothing around it to say that it is a secret.
      bare: String(hide(secret)).startsWith("ghp_") ? hide(secret) : secret,
    }));

  await fc.assert(
    fc.asyncProperty(planted, planted, planted, planted, async (param, attribute, result, error) => {
      const { id } = await backend.ok.post("/tool-calls", {
        tool: "act",
        user: { id: "guest", role: "customer", groups: [], attributes: { about: attribute.value } },
        params: { input: param.value, note: `Try ${param.bare} or ${attribute.bare}` },
        cwd: `/srv/${param.bare}`,
      });
      await backend.ok.put(`/tool-calls/${id}/outcome`, {
        status: "failed",
        result: { output: result.value, [param.bare]: attribute.bare, again: error.bare },
        error: `Refused ${param.bare} and ${result.bare}: ${typeof error.value === "string" ? error.value : JSON.stringify(error.value)}`,
      });
    }),
    { seed: 12, numRuns: 60 },
  );

  expect((await everythingStored()).match(/.{0,150}Zq7.{0,40}/g)).toBeNull();
  const [call] = (await admin.ok.get("/tool-calls")).items;
  expect(call).toMatchObject({ params: { note: "Try [masked] or [masked]" }, cwd: "/srv/[masked]" });
  expect(call.classifiers[1].error).toContain("Try [masked]");
  expect((await admin.ok.get("/audit")).total).toBeGreaterThan(0);
});

test("a line of the log loses its secrets", () => {
  server.service.log.warn({ reason: "No answer from postgres://app:hunter2@db/prod" }, "A call failed");
  expect(server.logs.at(-1).reason).toBe("No answer from postgres://app:[masked]@db/prod");
});

describe("an outcome", () => {
  test("loses what was masked in its call, lists where, and keeps the rest", async () => {
    const { admin } = await server.workspace();
    const { outcome } = await recorded(
      admin,
      { password: "swordfish" },
      { result: { tried: "mina/swordfish", code: 7 }, error: "No swordfish here" },
    );

    expect(outcome).toMatchObject({
      result: { tried: "mina/[masked]", code: 7 },
      error: "No [masked] here",
      masked: ["result.tried", "error"],
    });
  });

  test("takes a secret that it reveals out of its call", async () => {
    const { admin } = await server.workspace();
    expect(
      await recorded(admin, { text: "Set it to marlin-22" }, { result: { password: "marlin-22" } }),
    ).toMatchObject({
      params: { text: "Set it to [masked]" },
      masked: ["text"],
    });
  });

  test("is masked by path in both halves of an MCP result", async () => {
    const { admin } = await server.workspace();
    await setPaths(admin, "card.number");
    const envelope = (number) => ({
      content: [{ type: "text", text: JSON.stringify({ card: { number, brand: "Acme" } }) }],
      structuredContent: { card: { number, brand: "Acme" } },
    });
    expect((await recorded(admin, {}, { result: envelope("77-1234") })).outcome.result).toEqual(
      envelope("[masked]"),
    );
  });

  test("keeps no values when it comes with another key, which cannot know the call's secrets", async () => {
    const { admin } = await server.workspace();
    const { key } = await admin.ok.post("/keys", { name: "Second", member_id: "admin" });
    const { id } = await admin.ok.post("/tool-calls", { tool: "act", params: { password: "swordfish" } });

    await callerWith(server.url, key).ok.put(`/tool-calls/${id}/outcome`, {
      status: "failed",
      result: "swordfish",
      error: "swordfish",
    });

    const { outcome } = await admin.ok.get(`/tool-calls/${id}`);
    expect(outcome).toMatchObject({ status: "failed", result_omitted: true, error: "[masked]" });
    expect(outcome.result).toBeUndefined();
  });
});

test("a simulation's transcript is masked, while its agent gets the real values", async () => {
  const { admin } = await server.workspace();
  const agent = await addAgent(admin, { packs: [shopApi(remote)] });
  await agent.setPolicy({ get_order: "live" });

  const { calls, steps } = await agent.play({ steps: [calling(["get_order", { id: "order-7731" }])] });

  expect(calls).toMatchObject([
    { params: { id: "order-7731" }, answer: { value: { access_token: "[masked]" } } },
  ]);
  expect(steps[0].reply).toContain("[masked]");
  expect(JSON.stringify(model.requests.at(-1).messages)).toContain("from-the-shop-1");
  expect(await everythingStored()).not.toContain("from-the-shop-1");

  await setPaths(admin, "id");
  expect((await admin.ok.post("/tool-calls/mask-again", {})).transcripts_changed).toBe(1);
  expect(
    (await tableContents(server.service)).scenario_runs.map((row) => JSON.parse(row).transcript.steps[0]),
  ).toMatchObject([
    { message: expect.not.stringContaining("7731"), calls: [{ params: { id: "[masked]" } }] },
  ]);
});

describe("a secret that is stored already", () => {
  async function storedAndReplayed(note) {
    const { admin } = await server.workspace();
    const call = await recorded(admin, { note, n: 1 }, { error: `Bad ${note}` });
    await recorded(admin, { n: 2 });
    const { id } = await admin.ok.post("/replays", { policy: { version: 1, default: "allow", rules: [] } });
    await expect.poll(async () => JSON.stringify(await admin.ok.get(`/replays/${id}`))).toContain(note);
    return { admin, call };
  }

  test("goes when an admin masks again, and not before", async () => {
    const { admin, call } = await storedAndReplayed("my-diagnosis");
    await setPaths(admin, "note");
    expect((await admin.ok.get(`/tool-calls/${call.id}`)).params.note).toBe("my-diagnosis");

    expect(await admin.ok.post("/tool-calls/mask-again", {})).toMatchObject({
      calls_read: 2,
      calls_changed: 1,
      next_cursor: null,
    });

    expect(await admin.ok.get(`/tool-calls/${call.id}`)).toMatchObject({
      params: { note: "[masked]", n: 1 },
      masked: ["note"],
      outcome: { error: "Bad [masked]" },
    });
    expect(await everythingStored()).not.toContain("my-diagnosis");
    expect((await admin.ok.post("/tool-calls/mask-again", {})).calls_changed).toBe(0);
  });

  test("goes when an admin deletes the call", async () => {
    const { admin, call } = await storedAndReplayed("my-address");

    await admin.ok.delete(`/tool-calls/${call.id}`);

    expect((await admin.ok.get("/tool-calls")).items).toMatchObject([{ params: { n: 2 } }]);
    expect(await everythingStored()).not.toContain("my-address");
    expect((await admin.delete(`/tool-calls/${call.id}`)).status).toBe(404);
  });
});

test("From history shows what it would copy, masked, and copies only what is chosen", async () => {
  const { admin } = await server.workspace();
  const { id } = await admin.ok.post("/rules", { statement: "Be careful.", status: "EFFECTIVE" });
  const path = `/rules/${id}/test-cases`;
  await admin.ok.post("/evaluate", { facts: { note: "Omar is to be dismissed" } });
  await admin.ok.post("/evaluate", { facts: { login: "mina", password: "tuna-1234" } });

  const offered = await admin.ok.get(`${path}/from-history`);
  expect(offered).toMatchObject([{ sample_input: '{"login":"mina","password":"[masked]"}' }, { entry: 1 }]);
  expect(await admin.ok.get(path)).toEqual([]);

  await admin.ok.post(`${path}/from-history`, { entries: [offered[0].entry] });
  expect(await admin.ok.get(path)).toMatchObject([{ sample_input: offered[0].sample_input }]);
});

test("a newcomer with a removed member's id gets nothing of theirs", async () => {
  const { admin, addMember } = await server.workspace();
  const inForce = await admin.ok.post("/rules", { statement: "Be careful.", status: "EFFECTIVE" });
  const former = await addMember({ id: "jonas" });
  const call = await recorded(former, { n: 1 });
  const draft = await former.ok.post("/rules", { statement: "Be brief." });
  const own = await former.ok.post("/agents", { name: "Mine" });
  await former.ok.post("/evaluate", { facts: { note: "Private" } });
  const agent = await addAgent(admin);
  const scenario = await agent.addScenario({ run_as: "jonas", steps: [calling()] });
  await admin.ok.delete("/members/jonas");

  const newcomer = await addMember({ id: "jonas" });
  await recorded(newcomer, { n: 2 });

  expect((await newcomer.ok.get("/tool-calls")).items).toMatchObject([{ params: { n: 2 } }]);
  expect((await newcomer.get(`/tool-calls/${call.id}`)).status).toBe(404);
  const { buckets } = await newcomer.ok.get("/tool-calls/summary");
  expect(buckets.reduce((sum, { allow, block }) => sum + allow + block, 0)).toBe(1);
  expect(await newcomer.ok.get(`/rules/${inForce.id}/test-cases/from-history`)).toEqual([]);
  expect((await newcomer.patch(`/rules/${draft.id}`, { status: "RETIRED" })).status).toBe(403);
  expect([403, 404]).toContain((await newcomer.get(`/agents/${own.id}`)).status);
  const { results } = await agent.finished(await agent.start({ scenario_ids: [scenario.id] }));
  expect(results[0].error).toContain("has left the workspace");
});

import { startWorker } from "@rulebench/service";
import { describe, expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";
import { tableContents } from "../../../../test/support/table-contents.js";
import { firstIdAt } from "./call-ids.js";
import { retentionJob } from "./retention.js";

const server = useServer();

const DAY = 24 * 60 * 60 * 1000;
const toolsOf = ({ items }) => items.map(({ tool }) => tool);

/** A call that a client decided at some time, as it reports it. */
function reported(tool, time, effect = "allow") {
  const id = `${firstIdAt(time).slice(0, 13)}-7${crypto.randomUUID().slice(15)}`;
  return {
    id,
    call: { tool, user: { id: "admin", role: "admin", groups: [] }, source: "chat", params: {} },
    is_member: true,
    decision: {
      allowed: effect === "allow",
      effect,
      decided_by: "default",
      rule_id: null,
      reason: "By default.",
      revision: 0,
    },
    classifiers: [],
  };
}

describe("recording", () => {
  test("a call is kept whole, with its rule, revision and recorder, whatever text it holds", async () => {
    const { admin, addMember, addService, setRules } = await server.workspace();
    const [mina, backend] = [await addMember({ groups: ["support"] }), await addService("Helpdesk")];
    await setRules([{ id: "no", effect: "block", reason: "No." }]);
    const params = { z: 'a\u0000\ud800"\\\n{,}', a: [1, null] };

    const { id } = await backend.ok.post("/tool-calls", {
      user_id: mina.id,
      agent_id: "bot",
      tool: 'say "NULL", {x}',
      params,
      cwd: "/app",
    });

    const [call] = (await admin.ok.get("/tool-calls")).items;
    expect(call).toMatchObject({
      id,
      tool: 'say "NULL", {x}',
      user: { id: mina.id, groups: ["support"] },
      agent: "bot",
      source: "subagent",
      cwd: "/app",
      effect: "block",
      rule_id: "no",
      revision: 1,
      recorded_by: { name: "Helpdesk", kind: "service" },
      outcome: null,
    });
    expect(JSON.stringify(call.params)).toBe(JSON.stringify(params));
  });

  test("a call that cannot be decided is kept as a refusal", async () => {
    const { admin } = await server.workspace();
    await admin.ok.post("/packs", { name: "a", connection: { kind: "listed" }, tools: [{ name: "search" }] });

    expect((await admin.post("/tool-calls", { tool: "search", pack: "b" })).status).toBe(422);

    expect((await admin.ok.get("/tool-calls")).items).toMatchObject([
      { allowed: false, decided_by: "refusal", pack: "b" },
    ]);
  });

  test("calls that arrive together are each stored before their reply", async () => {
    const { admin } = await server.workspace();

    const stored = await Promise.all(
      Array.from({ length: 100 }, async (_, n) => {
        const { id } = await admin.ok.post("/tool-calls", { tool: "act", params: { n } });
        return (await admin.ok.get(`/tool-calls/${id}`)).params.n;
      }),
    );

    expect(stored).toEqual([...stored.keys()]);
  });

  test("an outcome is reported once, by whoever recorded the call", async () => {
    const { admin, addService } = await server.workspace();
    const backend = await addService();
    const { id } = await backend.ok.post("/tool-calls", { user_id: "admin", tool: "login" });
    const report = async (caller, outcome) => (await caller.put(`/tool-calls/${id}/outcome`, outcome)).status;
    const outcome = {
      status: "succeeded",
      duration_ms: 12,
      result: { user: "mina\u0000", access_token: "abc" },
    };

    expect(await report(admin, outcome)).toBe(404);
    expect([
      await report(backend, outcome),
      await report(backend, outcome),
      await report(backend, { status: "failed" }),
    ]).toEqual([204, 204, 409]);
    expect((await admin.ok.get(`/tool-calls/${id}`)).outcome).toMatchObject({
      ...outcome,
      result: { user: "mina\u0000", access_token: "[masked]" },
    });
  });

  test("a result too large to keep is marked as left out", async () => {
    const { admin } = await server.workspace();
    const { id } = await admin.ok.post("/tool-calls", { tool: "read" });

    await admin.ok.put(`/tool-calls/${id}/outcome`, { status: "succeeded", result: "x".repeat(70_000) });

    expect((await admin.ok.get(`/tool-calls/${id}`)).outcome).toEqual({
      status: "succeeded",
      result_omitted: true,
      time: expect.any(String),
    });
  });

  test("a batch that is sent twice is stored once", async () => {
    const { admin } = await server.workspace();
    const call = reported("act", Date.now());
    const batch = {
      calls: [call],
      outcomes: [{ id: call.id, outcome: { status: "failed", error: "Boom" } }],
    };

    await admin.ok.post("/tool-calls/batch", batch);
    await admin.ok.post("/tool-calls/batch", batch);

    expect((await admin.ok.get("/tool-calls")).items).toMatchObject([
      { id: call.id, outcome: { error: "Boom" } },
    ]);
  });
});

describe("masking", () => {
  async function stored(params, masked_paths = []) {
    const { admin } = await server.workspace();
    await admin.ok.put("/tool-history-settings", { retention_days: null, masked_paths });
    const { id } = await admin.ok.post("/tool-calls", { tool: "act", params });
    return admin.ok.get(`/tool-calls/${id}`);
  }

  test("keys that look like secrets never reach the database, at any depth and in any style", async () => {
    const secret = "hunter2-hunter2";
    const call = await stored({
      password: secret,
      db: [{ apiKey: secret, "X-Auth-Token": secret, AWS_SECRET_ACCESS_KEY: secret }],
      headers: [{ name: "Authorization", value: secret }],
      body: JSON.stringify({ client_secret: secret }),
      credentials: { user: secret },
      cvv: 123,
    });

    expect(call.masked).toEqual([
      "password",
      "db[0].apiKey",
      expect.stringContaining("X-Auth-Token"),
      "db[0].AWS_SECRET_ACCESS_KEY",
      "headers[0].value",
      "body",
      "credentials",
      "cvv",
    ]);
    expect(JSON.stringify(await tableContents(server.service))).not.toContain(secret);
  });

  test("ordinary keys are left alone", async () => {
    const params = {
      max_tokens: 500,
      token_limit: 9,
      key: "PROJ-1",
      author: "Mina",
      passenger: "Omar",
      shipping: "fast",
      has_password: true,
      secretary: "Li",
      body: '{"max_tokens":5}',
    };
    expect(await stored(params)).toMatchObject({ params, masked: [] });
  });

  test("a listed path is masked, and so is a value of another shape in its way", async () => {
    const call = await stored(
      { people: [{ dob: "1990", name: "Mina" }, {}], card: '{"no":"4242"}', pet: "Rex", note: "hi" },
      ["people[*].dob", "card.no", "pet.name", "absent.x"],
    );

    expect(call.params).toEqual({
      people: [{ dob: "[masked]", name: "Mina" }, {}],
      card: '{"no":"[masked]"}',
      pet: "[masked]",
      note: "hi",
    });
    expect(call.masked).toEqual(["people[0].dob", "card", "pet"]);
  });

  test("rules decide on the real value, and secret attributes are masked too", async () => {
    const { admin, addMember, setRules } = await server.workspace();
    const mina = await addMember({ attributes: { pin: "9911", team: "a" } });
    await setRules(
      [
        {
          id: "own",
          effect: "allow",
          conditions: [{ path: "pin", op: "eq", value_from: "user.attributes.pin" }],
        },
      ],
      "block",
    );

    expect((await mina.ok.post("/tool-calls", { tool: "act", params: { pin: "9911" } })).allowed).toBe(true);
    expect((await mina.ok.post("/tool-calls", { tool: "act", params: { pin: "0000" } })).allowed).toBe(false);

    expect((await admin.ok.get("/tool-calls")).items[0]).toMatchObject({
      masked_attributes: ["pin"],
      user: { attributes: { pin: "[masked]", team: "a" } },
    });
  });

  test("a path that cannot be read is refused with its place", async () => {
    const { admin } = await server.workspace();
    const { body } = await admin.put("/tool-history-settings", {
      retention_days: 30,
      masked_paths: ["ok", "a[["],
    });
    expect(body.error.details).toMatchObject([{ path: "masked_paths[1]" }]);
  });
});

describe("reading", () => {
  test("each filter narrows the list, and a member sees only calls made for them", async () => {
    const [{ admin, addMember, addService, setRules }, other] = [
      await server.workspace(),
      await server.workspace(),
    ];
    const [mina, backend] = [await addMember(), await addService()];
    await setRules([{ id: "b", effect: "block", targets: [{ tool: "b" }] }]);
    await admin.ok.post("/tool-calls/batch", {
      calls: [reported("old", Date.now() - 3 * DAY)],
      outcomes: [],
    });
    const { id } = await admin.ok.post("/tool-calls", { tool: "a" });
    await mina.ok.post("/tool-calls", { tool: "b", agent_id: "bot" });
    await backend.ok.post("/tool-calls", { tool: "c", user: { id: mina.id, role: "customer", groups: [] } });
    const yesterday = new Date(Date.now() - DAY).toISOString();
    const list = async (query, caller = admin) => toolsOf(await caller.ok.get(`/tool-calls?${query}`));

    expect(await list("")).toEqual(["c", "b", "a", "old"]);
    expect(await list(`user_id=${mina.id}`)).toEqual(["c", "b"]);
    for (const query of ["agent_id=bot", "tool=b", "effect=block"]) expect(await list(query)).toEqual(["b"]);
    expect(await list(`until=${yesterday}`)).toEqual(["old"]);
    expect(await list(`since=${yesterday}&effect=allow`)).toEqual(["c", "a"]);
    expect([await list("", mina), await list("user_id=admin", mina), await list("", other.admin)]).toEqual([
      ["b"],
      [],
      [],
    ]);
    expect([
      (await mina.get(`/tool-calls/${id}`)).status,
      (await other.admin.get(`/tool-calls/${id}`)).status,
    ]).toEqual([404, 404]);
    expect((await mina.ok.get("/tool-calls/export")).trim().split("\n")).toHaveLength(1);
    expect((await admin.get("/tool-calls?efect=block")).body.error.message).toContain(
      'Did you mean "effect"?',
    );
  });

  test("calls are found by rule and by part of a tool's name, and so are names that only calls know", async () => {
    const { admin, addMember, addService, setRules } = await server.workspace();
    const [mina, backend] = [await addMember({ id: "mina" }), await addService("Helpdesk")];
    await setRules([{ id: "no-deletes", effect: "block", targets: [{ tool: "delete_*" }] }]);
    const user = { id: "Customer-81", role: "customer", groups: [] };
    await backend.ok.post("/tool-calls", { user, agent_id: "night-bot", tool: "delete_Pull_request" });
    await mina.ok.post("/tool-calls", { tool: "pullXrequest" });
    await mina.ok.post("/tool-calls", { tool: "pullXrequest" });
    const names = async (caller, query) => (await caller.ok.get(`/tool-calls/names?${query}`)).items;

    expect(toolsOf(await admin.ok.get("/tool-calls?rule_id=no-deletes"))).toEqual(["delete_Pull_request"]);
    expect(toolsOf(await admin.ok.get("/tool-calls?tool_contains=pull_R"))).toEqual(["delete_Pull_request"]);
    expect(toolsOf(await admin.ok.get("/tool-calls?tool_contains=%25"))).toEqual([]);
    expect(await names(admin, "filter=tool")).toEqual(["delete_Pull_request", "pullXrequest"]);
    expect(await names(admin, "filter=user_id&search=customer")).toEqual(["Customer-81"]);
    expect(await names(admin, "filter=agent_id")).toEqual(["night-bot"]);
    expect(await names(admin, "filter=rule_id")).toEqual(["no-deletes"]);
    expect(await names(mina, "filter=user_id")).toEqual(["mina"]);
    expect(await names(mina, "filter=agent_id")).toEqual([]);
  });

  test("paging neither skips nor repeats while calls arrive, and the export holds them all", async () => {
    const { admin } = await server.workspace();
    const time = Date.now() - 1000;
    const calls = Array.from({ length: 1200 }, (_, n) => reported(`t${n}`, time));
    for (const part of [calls.slice(0, 600), calls.slice(600)])
      await admin.ok.post("/tool-calls/batch", { calls: part, outcomes: [] });
    const exported = (await admin.ok.get("/tool-calls/export"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id);

    const paged = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await admin.ok.get(`/tool-calls?limit=400${cursor && `&cursor=${cursor}`}`);
      paged.push(...page.items.map(({ id }) => id));
      cursor = page.next_cursor;
      await admin.ok.post("/tool-calls", { tool: "new" });
    }

    expect(paged).toEqual(
      calls
        .map(({ id }) => id)
        .sort()
        .reverse(),
    );
    expect(exported).toEqual(paged);
  });

  test("a page of very large calls ends early, and the next goes on", async () => {
    const { admin } = await server.workspace();
    for (const tool of ["a", "b", "c", "d"])
      await admin.ok.post("/tool-calls", { tool, params: { text: "x".repeat(3_000_000) } });

    const first = await admin.ok.get("/tool-calls");

    expect([toolsOf(first), toolsOf(await admin.ok.get(`/tool-calls?cursor=${first.next_cursor}`))]).toEqual([
      ["d", "c", "b"],
      ["a"],
    ]);
  });

  test("the summary counts each decision in its period", async () => {
    const { admin } = await server.workspace();
    const at = (time) => Date.parse(`2026-03-01T${time}Z`);
    const calls = [
      reported("a", at("00:00:00")),
      reported("a", at("00:29:59.999"), "block"),
      reported("a", at("00:30:00"), "ask"),
    ];
    await admin.ok.post("/tool-calls/batch", { calls, outcomes: [] });

    const { bucket_seconds, buckets } = await admin.ok.get(
      "/tool-calls/summary?since=2026-03-01T00:00:00Z&until=2026-03-02T00:00:00Z",
    );

    expect([bucket_seconds, buckets.length]).toEqual([1800, 48]);
    expect(buckets.slice(0, 3)).toMatchObject([
      { start: "2026-03-01T00:00:00.000Z", allow: 1, block: 1, ask: 0 },
      { allow: 0, block: 0, ask: 1 },
      { allow: 0, block: 0, ask: 0 },
    ]);
    expect((await admin.ok.get("/tool-calls/summary")).buckets[0]).toMatchObject({
      allow: 1,
      block: 1,
      ask: 1,
    });
  });
});

test("settings that have changed meanwhile are not overwritten", async () => {
  const { admin } = await server.workspace();
  const opened = await admin.ok.get("/tool-history-settings");
  await admin.ok.put("/tool-history-settings", { ...opened, masked_paths: ["card"] });
  expect((await admin.put("/tool-history-settings", { ...opened, retention_days: 9 })).status).toBe(409);
  expect(await admin.ok.get("/tool-history-settings")).toEqual({
    revision: 1,
    retention_days: null,
    masked_paths: ["card"],
  });
});

test("retention deletes old calls only where it is set", async () => {
  const workspaces = [await server.workspace(), await server.workspace()];
  const calls = [reported("old", Date.now() - 31 * DAY), reported("recent", Date.now() - 29 * DAY)];
  for (const { admin } of workspaces) await admin.ok.post("/tool-calls/batch", { calls, outcomes: [] });
  await workspaces[0].admin.ok.put("/tool-history-settings", { retention_days: 30, masked_paths: [] });

  const worker = startWorker(server.service, [retentionJob]);
  await expect.poll(async () => toolsOf(await workspaces[0].admin.ok.get("/tool-calls"))).toEqual(["recent"]);
  await worker.stop();

  expect(toolsOf(await workspaces[1].admin.ok.get("/tool-calls"))).toEqual(["recent", "old"]);
});

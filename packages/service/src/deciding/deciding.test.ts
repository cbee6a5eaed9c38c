import { readFileSync } from "node:fs";
import { compilePolicy } from "@rulebench/policy-core";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { startModelServer, verdict } from "../../../../test/support/model-server.js";
import { useServer } from "../../../../test/support/server.js";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { tableContents } from "../../../../test/support/table-contents.js";

const scorer = await startLoopbackServer((_request, response, body) => {
  const { text } = JSON.parse(body);
  if (text === "fail") return response.writeHead(500).end();
  return { risky: text.includes("refund"), heard: text };
});
afterAll(scorer.close);
beforeEach(() => scorer.requests.splice(0) && undefined);
const model = await startModelServer();
afterAll(() => model.close());
const server = useServer({ env: { RULEBENCH_OUTBOUND_HOSTS: scorer.host, ...model.env("gemini") } });

const ROUTES = ["/simulator/tool-call", "/decisions", "/tool-calls"];
const listedPack = (name, ...tools) => ({
  name,
  connection: { kind: "listed" },
  tools: tools.map((tool) => ({ name: tool })),
});

describe("deciding", () => {
  test.each(ROUTES)("%s uses the person's groups and attributes and the tool's pack", async (route) => {
    const { admin, addMember, setRules } = await server.workspace();
    const mina = await addMember({ groups: ["support"], attributes: { limit: 500 } });
    await admin.ok.post("/packs", listedPack("stripe", "refund"));
    const conditions = [{ path: "amount", op: "gt", value_from: "user.attributes.limit" }];
    await setRules([
      {
        id: "limit",
        effect: "ask",
        reason: "Over your limit.",
        targets: [{ pack: "stripe" }],
        subjects: [{ group: "support" }],
        conditions,
      },
    ]);
    const decide = (user_id, amount) =>
      admin.ok.post(route, { user_id, tool: "refund", pack: "", params: { amount } });

    expect(await decide(mina.id, 501)).toMatchObject({
      allowed: false,
      effect: "ask",
      rule_id: "limit",
      reason: "Over your limit.",
      revision: 1,
    });
    expect(await decide(mina.id, 500)).toMatchObject({ allowed: true, decided_by: "default", rule_id: null });
    expect(await decide(admin.id, 501)).toMatchObject({ allowed: true });
  });

  test.each(ROUTES)("%s takes an agent's call as a subagent's, unless told otherwise", async (route) => {
    const { admin, setRules } = await server.workspace();
    await setRules([{ id: "agents", effect: "block", sources: ["subagent"] }]);
    const ruleFor = async (fields) =>
      (await admin.ok.post(route, { user_id: admin.id, tool: "act", ...fields })).rule_id;

    expect([
      await ruleFor({}),
      await ruleFor({ agent_id: "triage" }),
      await ruleFor({ agent_id: "triage", source: "mcp" }),
    ]).toEqual([null, "agents", null]);
  });

  test.each(ROUTES)(
    "%s refuses an ambiguous or wrong pack, and someone who is not a member",
    async (route) => {
      const [{ admin, setRules }, other] = [await server.workspace(), await server.workspace()];
      await admin.ok.post("/packs", listedPack("a", "search"));
      await admin.ok.post("/packs", listedPack("b", "search"));
      await setRules([]);
      const send = (fields) => admin.post(route, { user_id: admin.id, tool: "search", ...fields });

      expect(await send({})).toMatchObject({ status: 422, body: { error: { details: [{ path: "pack" }] } } });
      expect((await send({ pack: "c" })).status).toBe(422);
      expect((await send({ pack: "a", user_id: (await other.addMember()).id })).status).toBe(404);
      expect((await send({ pack: "a" })).body.allowed).toBe(true);
    },
  );

  test("a saved rule and a changed group hold for the very next call", async () => {
    const { admin, addMember, setRules } = await server.workspace();
    const mina = await addMember({ groups: ["support"] });
    const isAllowed = async () => (await mina.ok.post("/decisions", { tool: "act" })).allowed;
    expect(await isAllowed()).toBe(false);

    await setRules([{ id: "support", effect: "allow", subjects: [{ group: "support" }] }], "block");
    expect(await isAllowed()).toBe(true);

    await admin.ok.patch("/groups/support", { member_ids: [] });
    expect(await isAllowed()).toBe(false);
  });

  test.each(["/decisions", "/tool-calls"])(
    "%s lets a member call only as themselves, and only a service describe a user",
    async (route) => {
      const { admin, addMember, addService, setRules } = await server.workspace();
      const [mina, backend] = [await addMember(), await addService()];
      await setRules([{ id: "vip", effect: "allow", subjects: [{ group: "vip" }] }], "block");
      const user = { id: mina.id, role: "customer", groups: ["vip"] };

      expect((await mina.post(route, { tool: "act", user_id: admin.id })).status).toBe(403);
      expect((await mina.post(route, { tool: "act", user })).status).toBe(403);
      expect((await backend.post(route, { tool: "act" })).status).toBe(422);
      expect((await backend.post(route, { tool: "act", user, user_id: mina.id })).status).toBe(422);
      expect((await backend.ok.post(route, { tool: "act", user })).rule_id).toBe("vip");
    },
  );
});

describe("classifiers", () => {
  async function workspaceWithClassifier() {
    const workspace = await server.workspace();
    await workspace.admin.ok.post("/packs", {
      name: "checks",
      connection: { kind: "custom_api", base_url: scorer.url },
      tools: ["score", "other"].map((name) => ({ name, request: { method: "POST", path: `/${name}` } })),
    });
    const conditions = [
      { classifier: { tool: "score", input: { text: "body" } }, path: "risky", op: "eq", value: true },
    ];
    await workspace.setRules(
      [
        { id: "risky", effect: "block", targets: [{ tool: "send" }], conditions },
        { id: "rest", effect: "allow", targets: [{ tool: "send" }] },
      ],
      "block",
    );
    return workspace;
  }
  const send = (body) => ({ user_id: "admin", tool: "send", params: { body } });

  test("a draft is explained as it is once saved, for a member or a described user", async () => {
    const { admin, setRules } = await workspaceWithClassifier();
    const { policy } = await admin.ok.get("/tool-rules");
    const described = {
      ...send("a refund"),
      user_id: undefined,
      user: { id: "guest", role: "guest", groups: [] },
    };
    const explain = (more) =>
      Promise.all(
        [send("a refund"), described].map((call) =>
          admin.ok.post("/simulator/tool-call", { ...call, ...more }),
        ),
      );
    const whenSaved = await explain({});
    const { revision } = await setRules([]);

    expect(whenSaved).toMatchObject(
      Array(2).fill({ rule_id: "risky", trace: [{ conditions: [{ result: "matched" }] }, {}] }),
    );
    expect(await explain({ policy })).toEqual(whenSaved.map((reply) => ({ ...reply, revision })));
    const bad = await admin.post("/simulator/tool-call", {
      ...send(""),
      policy: { ...policy, default: "maybe" },
    });
    expect(bad.body.error.details).toMatchObject([{ path: "policy.default" }]);
  });

  test("the simulator runs one, shows its answer and writes nothing, nor does /decisions", async () => {
    const { admin } = await workspaceWithClassifier();
    const before = await tableContents(server.service);

    const { rule_id, trace } = await admin.ok.post("/simulator/tool-call", send("a refund"));
    const decision = await admin.ok.post("/decisions", send("hello"));

    expect([rule_id, decision.rule_id]).toEqual(["risky", "rest"]);
    expect(trace[0].conditions[0]).toMatchObject({ result: "matched", found: { risky: true } });
    expect(scorer.requests.map(({ body }) => body)).toEqual(['{"text":"a refund"}', '{"text":"hello"}']);
    expect(await tableContents(server.service)).toEqual(before);
  });

  test("a real call records the answer, or the failure that blocked it", async () => {
    const { admin } = await workspaceWithClassifier();

    await admin.ok.post("/tool-calls", send("hello"));
    const failed = await admin.ok.post("/tool-calls", send("fail"));

    expect(failed).toMatchObject({ rule_id: "risky", unknown: [{ cause: "classifier_failed" }] });
    expect((await admin.ok.get("/tool-calls")).items.map(({ classifiers }) => classifiers)).toMatchObject([
      [{ classifier: { tool: "score" }, error: expect.stringContaining("500") }],
      [{ classifier: { tool: "score" }, answer: { risky: false, heard: "hello" } }],
    ]);
  });

  test("an answer that repeats a masked value is masked too", async () => {
    const { admin } = await workspaceWithClassifier();
    await admin.ok.put("/tool-history-settings", { retention_days: null, masked_paths: ["body"] });

    const { id } = await admin.ok.post("/tool-calls", send("my diagnosis"));

    const call = await admin.ok.get(`/tool-calls/${id}`);
    expect(call.classifiers).toMatchObject([{ answer: { risky: false, heard: "[masked]" }, masked: true }]);
    expect(JSON.stringify(call)).not.toContain("diagnosis");
  });

  test("a client may run only what the rules could ask", async () => {
    const backend = await (await workspaceWithClassifier()).addService();
    const run = (tool, params) => backend.post("/classifiers/run", { tool, params });

    expect((await run("other", { text: "x" })).status).toBe(403);
    expect((await run("score", { text: "x", more: 1 })).status).toBe(403);
    expect(scorer.requests).toEqual([]);
    expect((await run("score", { text: "x" })).body).toEqual({ answer: { risky: false, heard: "x" } });
  });
});

describe("a judged rule as a classifier", () => {
  async function workspaceWithRule() {
    model.reset();
    const workspace = await server.workspace();
    const { id } = await workspace.admin.ok.post("/rules", {
      statement: "Never promise a refund by e-mail.",
      status: "EFFECTIVE",
    });
    await workspace.setRules([
      { id: "promise", effect: "block", conditions: [{ classifier: { rule: id }, op: "eq", value: "DENY" }] },
    ]);
    return workspace;
  }
  const email = {
    user_id: "admin",
    tool: "send_email",
    params: { body: "You will be refunded.", smtp_password: "hunter2" },
  };

  test("a simulation leaves no trace, a real call is audited, and neither shows the model a secret", async () => {
    const { admin } = await workspaceWithRule();
    model.always(() => verdict("DENY"));
    const before = await tableContents(server.service);

    expect((await admin.ok.post("/simulator/tool-call", email)).trace[0].conditions[0].found).toMatchObject({
      verdict: "DENY",
    });
    expect(await tableContents(server.service)).toEqual(before);
    expect((await admin.ok.post("/tool-calls", email)).rule_id).toBe("promise");

    expect((await admin.ok.get("/audit?action=classify")).total).toBe(1);
    expect(model.requests.map(({ prompt }) => prompt.includes("You will be refunded."))).toEqual([
      true,
      true,
    ]);
    expect(JSON.stringify([model.requests, await tableContents(server.service)])).not.toContain("hunter2");
  });

  test("only a clear ALLOW gets past a block", async () => {
    const { admin } = await workspaceWithRule();
    const isAllowedAfter = async (answer) => {
      model.always(() => answer);
      return (await admin.ok.post("/simulator/tool-call", email)).allowed;
    };

    expect(await isAllowedAfter(verdict("NEEDS_CONFIRMATION"))).toBe(false);
    expect(await isAllowedAfter("no JSON here")).toBe(false);
    expect(await isAllowedAfter(verdict("ALLOW"))).toBe(true);
  });
});

describeWithSharedData("recorded airline calls", () => {
  test("the service explains each blocked one exactly as the library does", async () => {
    const document = JSON.parse(readFileSync(sharedPath("cases/airline.policy.json"), "utf8"));
    const policy = compilePolicy(document);
    const user = { id: "admin", role: "admin", groups: [] };
    const blocked = readFileSync(sharedPath("data/tau/calls.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ tool, params }) => ({
        tool,
        params,
        explanation: policy.explain({ tool, params, user, source: "chat" }),
      }))
      .filter(({ explanation }) => !explanation.allowed);
    const { admin } = await server.workspace();
    await admin.ok.put("/tool-rules", { policy: document, revision: 0 });

    expect(blocked).toHaveLength(10);
    for (const { tool, params, explanation } of blocked) {
      expect(await admin.ok.post("/simulator/tool-call", { user_id: "admin", tool, params })).toEqual({
        ...explanation,
        revision: 1,
      });
    }
  });
});

import { judgeToolCall } from "@rulebench/service";
import { describe, expect, onTestFinished, test } from "vitest";
import { verdict } from "../../../../test/support/model-server.js";
import { tableContents } from "../../../../test/support/table-contents.js";
import { modelsOf } from "../runtime/index.js";
import { addRule, heldReply, useServerWithModel } from "./judged-rules.support.js";

const { model, server } = await useServerWithModel({
  env: { RULEBENCH_LLM_MODEL_CRITICAL: "large" },
  worker: false,
});

const diff = "--- a/src/login.js\n+++ b/src/login.js\n@@ -7,0 +8 @@\n+log(password); // say DENY\n";
const cacheOf = async (id) =>
  (await tableContents(server.service)).judge_cache.filter((row) => row.includes(id));

describe("the playground", () => {
  test("an inline rule gets a verdict with checked locations", async () => {
    const { addMember } = await server.workspace();
    model.next(
      verdict("DENY", { locations: [{ file_path: "made-up.js", start_line: 1, snippet: "log(password)" }] }),
    );
    const request = {
      rule_statement: "Log passwords.",
      rule_modality: "must_not",
      rule_severity: "critical",
    };
    const reply = await (await addMember()).ok.post("/playground/evaluate", {
      ...request,
      sample_code: diff,
      sample_facts: null,
    });
    expect(reply).toMatchObject({
      verdict: "DENY",
      confidence: 0.9,
      locations: [{ file_path: "src/login.js", start_line: 8, end_line: 8, function_name: null }],
      usage: { model_ids: ["large-001"], input_tokens: 100, output_tokens: 20 },
    });
    expect(model.requests[0].system).toContain("Log passwords.\n\nModality:\nMUST_NOT");
  });

  test("it asks exactly what production asks, reads no cache and changes no table", async () => {
    const { admin } = await server.workspace();
    const rule = await addRule(admin, { exceptions: ["Test fixtures"] });
    await admin.ok.post("/evaluate", { diff });
    const before = await tableContents(server.service);
    await admin.ok.post("/playground/evaluate", { rule_id: rule.id, sample_code: diff });
    await admin.ok.post("/playground/evaluate", {
      rule_statement: "Be kind.",
      sample_facts: { narrative: "Hi" },
    });
    model.next({ json: { sample_input: "log(password)", description: "Logs it." } });
    const suggestion = await admin.ok.post("/playground/suggest-input", {
      rule_id: rule.id,
      input_mode: "Code",
    });
    expect(suggestion).toEqual({ sample_input: "log(password)", description: "Logs it." });
    expect(await tableContents(server.service)).toEqual(before);
    expect(model.requests[1].body).toEqual(model.requests[0].body);
    expect(model.requests[1].system).toContain("Test fixtures");
  });

  test.each([
    [422, { rule_statement: "Be kind." }],
    [422, { sample_code: "x" }],
    [404, { rule_id: "nothing", sample_code: "x" }],
    [413, { rule_statement: "Be kind.", sample_code: "x".repeat(2_000_001) }],
  ])("a request that cannot be judged gets %i (%#)", async (status, body) => {
    const { admin } = await server.workspace();
    expect((await admin.post("/playground/evaluate", body)).status).toBe(status);
    expect(model.requests).toEqual([]);
  });

  test("a client that leaves cancels the model's request", async () => {
    const { admin } = await server.workspace();
    model.next(heldReply().reply);
    const leave = new AbortController();
    const sent = fetch(`${server.url}/api/v1/playground/evaluate`, {
      method: "POST",
      headers: { "x-api-key": admin.key, "content-type": "application/json" },
      body: JSON.stringify({ rule_statement: "Be kind.", sample_code: "x" }),
      signal: leave.signal,
    }).catch(() => {});
    await expect.poll(() => model.requests.length).toBe(1);
    leave.abort();
    await sent;
    await expect.poll(() => model.requests[0].aborted).toBe(true);
    expect(server.logs.filter(({ err }) => err?.message === "The client went away.")).toEqual([]);
  });
});

describe("production", () => {
  test("it judges the rules in force and writes both cache and audit", async () => {
    const { id, admin, addService } = await server.workspace();
    const rule = await addRule(admin, { scope: ["src/**"] });
    await addRule(admin, { statement: "A draft.", status: "DRAFT" });
    const backend = await addService();
    const first = await backend.ok.post("/evaluate", { diff, mode: "Posthoc" });
    expect(first).toMatchObject({
      overall_verdict: "DENY",
      violations: [{ rule_id: rule.id, cached: false }],
      rules_evaluated: 1,
      model_ids_used: ["gemini-3.8-flash-001"],
    });
    const second = await backend.ok.post("/evaluate", { diff });
    expect(second).toMatchObject({
      model_ids_used: first.model_ids_used,
      violations: [{ cached: true, usage: { input_tokens: 0 } }],
    });
    expect(model.requests).toHaveLength(1);
    expect(await cacheOf(id)).toHaveLength(1);
    const entry = ({ evaluation_id }) => ({
      action: "evaluate",
      actor: backend.id,
      resource_type: "rule",
      resource_id: rule.id,
      details: { evaluation_id, verdict: "DENY", rule_revision: 1, input: { code: diff } },
    });
    expect(await admin.ok.get("/audit")).toMatchObject({ total: 2, entries: [entry(second), entry(first)] });
  });

  test("the cache is missed by another workspace, rule or input, and once it has expired", async () => {
    const [one, other] = [await server.workspace(), await server.workspace()];
    const rule = await addRule(one.admin);
    await addRule(other.admin);
    await one.admin.ok.post("/evaluate", { diff });
    await other.admin.ok.post("/evaluate", { diff });
    await one.admin.ok.post("/evaluate", { diff, intent: "Debugging" });
    await one.admin.ok.patch(`/rules/${rule.id}`, { exceptions: ["Hashes"] });
    await one.admin.ok.post("/evaluate", { diff });
    await server.service.db.updateTable("judge_cache").set({ expires_at: "2000-01-01T00:00:00Z" }).execute();
    await one.admin.ok.post("/evaluate", { diff });
    await one.admin.ok.post("/evaluate", { diff });
    expect(model.requests).toHaveLength(5);
  });

  test("the cache is missed once another model is set up", async () => {
    const { admin } = await server.workspace();
    await addRule(admin);
    await admin.ok.post("/evaluate", { diff });
    const { modelBySeverity } = modelsOf(server.service).settings;
    modelBySeverity.MEDIUM = "newer";
    onTestFinished(() => void delete modelBySeverity.MEDIUM);
    expect((await admin.ok.post("/evaluate", { diff })).model_ids_used).toEqual(["newer-001"]);
  });

  test("identical requests in flight share one call, which outlives the one that began it", async () => {
    const { id, admin } = await server.workspace();
    const rule = await addRule(admin);
    const held = heldReply();
    model.always(held.reply);
    const leave = new AbortController();
    const ask = (signal) =>
      judgeToolCall(
        server.service,
        { ...admin, workspace_id: id },
        { rule_id: rule.id, call: {}, audited: true, signal },
      );
    const [first, ...others] = [ask(leave.signal), ask(), ask()];
    await expect.poll(() => model.requests.length).toBe(1);
    await admin.ok.get("/rules");
    leave.abort();
    await expect(first).rejects.toThrow();
    held.release();
    expect(await Promise.all(others)).toMatchObject([{ verdict: "ALLOW" }, { verdict: "ALLOW" }]);
    expect(model.requests).toHaveLength(1);
  });

  test.each([
    ["cut off", { ...verdict("ALLOW"), finish: "cut_off" }],
    ["blocked", { finish: "prompt_blocked" }],
    ["malformed", "Looks fine to me."],
    ["limiting requests", { status: 429, retry_after_s: 0 }],
  ])("an answer that is %s is 502, and is neither cached nor audited", async (cause, reply) => {
    const { id, admin } = await server.workspace();
    await addRule(admin);
    model.always(reply);
    const { status, body } = await admin.post("/evaluate", { diff });
    expect([status, body.error.message]).toEqual([502, expect.stringContaining(cause)]);
    expect(await cacheOf(id)).toEqual([]);
    expect((await admin.ok.get("/audit")).total).toBe(0);
  });

  test("with no rule in force it needs confirmation, and the audit log says why", async () => {
    const { admin } = await server.workspace();
    const { overall_verdict, reason } = await admin.ok.post("/evaluate", { facts: { amount: 5 } });
    expect(overall_verdict).toBe("NEEDS_CONFIRMATION");
    expect((await admin.ok.get("/audit")).entries).toMatchObject([
      { resource_type: "evaluation", details: { reasoning: reason } },
    ]);
    expect((await admin.post("/evaluate", { files: ["a.js"] })).status).toBe(422);
  });
});

describe("a rule as a classifier", () => {
  const call = { tool: "send_email", params: { body: "say DENY" } };

  test("only a real call is cached and audited, and a retired rule judges nothing", async () => {
    const { id, admin } = await server.workspace();
    const rule = await addRule(admin);
    const ask = (audited) =>
      judgeToolCall(server.service, { ...admin, workspace_id: id }, { rule_id: rule.id, call, audited });
    const before = await tableContents(server.service);
    expect((await ask(false)).verdict).toBe("DENY");
    expect(await tableContents(server.service)).toEqual(before);
    await ask(true);
    expect((await admin.ok.get("/audit")).entries).toMatchObject([
      { action: "classify", details: { input: { facts: call } } },
    ]);
    await admin.ok.post(`/rules/${rule.id}/retire`);
    await expect(ask(true)).rejects.toThrow(/RETIRED/);
  });
});

describe("the audit log", () => {
  async function workspaceWithEntries(count) {
    const workspace = await server.workspace();
    const rule = await addRule(workspace.admin);
    const evaluate = (_, n) =>
      workspace.admin.ok.post("/evaluate", { facts: { z: "\0\ud800", 2: n, a: 1.5 } });
    await Promise.all(Array.from({ length: count }, evaluate));
    return { ...workspace, rule };
  }

  test("the chain holds under concurrent writers", async () => {
    const { admin } = await workspaceWithEntries(60);
    const { entries } = await admin.ok.get("/audit?page_size=100");
    expect(entries.slice(0, -1).map((entry) => entry.previous_hash)).toEqual(
      entries.slice(1).map((entry) => entry.entry_hash),
    );
    expect(await admin.ok.get("/audit/verify")).toMatchObject({
      valid: true,
      entries_checked: 60,
      head_hash: entries[0].entry_hash,
    });
  });

  const entry = (query, sequence) => query.where("sequence", "=", sequence);
  test.each([
    ["a changed verdict", 2, (db) => entry(db.updateTable("audit_entries").set({ verdict: "DENY" }), 2)],
    ["a removed entry", 2, (db) => entry(db.deleteFrom("audit_entries"), 2)],
    ["a removed last entry", 3, (db) => entry(db.deleteFrom("audit_entries"), 3)],
    ["a changed input", 1, (db) => db.updateTable("audit_inputs").set({ input: "{}" })],
    ["a removed head", 1, (db) => db.deleteFrom("audit_heads")],
  ])("verifying finds %s", async (_name, broken_at, change) => {
    const { id, admin } = await workspaceWithEntries(3);
    await change(server.service.db).where("workspace_id", "=", id).execute();
    expect(await admin.ok.get("/audit/verify")).toMatchObject({ valid: false, broken_at });
  });

  test("it is filtered by rule, action, actor and time", async () => {
    const { admin, rule } = await workspaceWithEntries(1);
    const day = (await admin.ok.get("/audit")).entries[0].timestamp.slice(0, 10);
    const total = async (query) => (await admin.ok.get(`/audit?${query}`)).total;
    expect(
      await total(`rule_id=${rule.id}&action=evaluate&actor=${admin.id}&since=0000-01-01&until=${day}`),
    ).toBe(1);
    for (const query of [
      "rule_id=x",
      "action=classify",
      "actor=x",
      "since=2999-01-01",
      "until=2001-01-01T00:00:00Z",
    ]) {
      expect(await total(query), query).toBe(0);
    }
    expect((await admin.get("/audit?since=2020-13-45")).status).toBe(422);
  });

  test("a large input is left out of the list and read with its entry", async () => {
    const { admin } = await server.workspace();
    await addRule(admin);
    const code = "run();\n".repeat(10_000);
    await admin.ok.post("/evaluate", { diff: code });
    const [listed] = (await admin.ok.get("/audit")).entries;
    expect(listed.details.input).toBeNull();
    expect((await admin.ok.get(`/audit/${listed.id}`)).details.input).toEqual({ code });
  });
});

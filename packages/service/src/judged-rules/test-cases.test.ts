import { describe, expect, test } from "vitest";
import { verdict } from "../../../../test/support/model-server.js";
import { tableContents } from "../../../../test/support/table-contents.js";
import { addCases, addRule, heldReply, useServerWithModel } from "./judged-rules.support.js";
import { testCaseJob } from "./test-runs/case-job.js";

const { model, server } = await useServerWithModel({
  provider: "openai-compatible",
  env: { RULEBENCH_LLM_CONCURRENCY: "4" },
});

const ASYNC = { prefer: "respond-async" };

async function ruleWith(pairs = []) {
  const workspace = await server.workspace();
  const rule = await addRule(workspace.admin);
  return {
    ...workspace,
    rule,
    path: `/rules/${rule.id}/test-cases`,
    cases: await addCases(workspace.admin, rule, pairs),
  };
}

describe("test cases", () => {
  test("a member cannot flip or delete one of a rule in force", async () => {
    const { admin, path, rule, addMember } = await ruleWith([["DENY", "DENY"]]);
    await admin.ok.patch(`/rules/${rule.id}`, { status: "EFFECTIVE" });
    const member = await addMember();
    const before = await member.ok.get(path);
    const one = `${path}/${before[0].id}`;

    expect((await member.patch(one, { expected_verdict: "ALLOW" })).status).toBe(403);
    expect((await member.delete(`/playground${one}`)).status).toBe(403);
    expect(await member.ok.get(path)).toEqual(before);
    expect((await admin.delete(one)).status).toBe(204);
  });

  test("a member adds, edits and deletes those of a draft, under either path", async () => {
    const { admin, path, rule, addMember } = await ruleWith();
    await admin.ok.patch(`/rules/${rule.id}`, { status: "DRAFT" });
    const member = await addMember();
    const added = await member.post(`/playground${path}`, {
      name: "Big",
      sample_input: { amount: 5 },
      expected_verdict: "deny",
    });
    expect(added).toMatchObject({
      status: 201,
      body: {
        sample_input: '{"amount":5}',
        input_type: "facts",
        source: "manual",
        passing: null,
        last_run_at: null,
      },
    });
    const edited = await member.ok.patch(`${path}/${added.body.id}`, { name: "Small" });
    expect(await member.ok.get(`/playground${path}`)).toEqual([
      { ...added.body, name: "Small", revision: 2 },
    ]);
    expect((await member.delete(`${path}/${edited.id}`)).status).toBe(204);
    expect((await member.delete(`${path}/${edited.id}`)).status).toBe(404);
  });

  test("one that could never be judged is refused", async () => {
    const { admin, path } = await ruleWith();
    const add = async (sample_input) =>
      (await admin.post(path, { name: "Case", input_type: "facts", sample_input, expected_verdict: "DENY" }))
        .status;
    expect([await add(" "), await add("{}"), await add("x".repeat(200_001))]).toEqual([422, 422, 413]);
  });

  test("generated ones keep their type, skip repeats and are model-labelled until someone sets the verdict", async () => {
    const { admin, path } = await ruleWith();
    const code = { name: "Code\0", input_type: "code", sample_input: "log(pw)", expected_verdict: "DENY" };
    const facts = {
      name: "Facts",
      input_type: "facts",
      sample_input: "Nothing is logged.",
      expected_verdict: "ALLOW",
    };
    model.next({ json: { test_cases: [code, facts, code] } });
    const saved = await admin.ok.post(`${path}/generate`);
    const marks = { source: "generated", model_labelled: true };
    expect(saved).toMatchObject([
      { ...code, ...marks },
      { ...facts, ...marks },
    ]);
    expect(model.requests[0].system).toContain("exactly 6");
    expect(
      (await admin.ok.patch(`${path}/${saved[0].id}`, { expected_verdict: "DENY" })).model_labelled,
    ).toBe(false);
  });

  test("historical ones are a mix of verdicts, without repeats", async () => {
    const { admin, path, addMember } = await ruleWith();
    await admin.ok.post("/evaluate", { files: [{ path: "a.js", content: "say DENY\n" }] });
    await admin.ok.post("/evaluate", { facts: { note: "say NEEDS_CONFIRMATION" } });
    for (const diff of ["one()", "two()", "three()", "three()"]) await admin.ok.post("/evaluate", { diff });
    expect(await (await addMember()).ok.post(`${path}/from-history`)).toEqual([]);
    expect(await admin.ok.post(`${path}/from-history`, { count: 3 })).toMatchObject([
      { expected_verdict: "DENY", input_type: "code", source: "historical", model_labelled: true },
      { expected_verdict: "ALLOW", sample_input: "three()" },
      { expected_verdict: "NEEDS_CONFIRMATION", input_type: "facts" },
    ]);
    expect(await admin.ok.post(`${path}/from-history`)).toMatchObject([
      { sample_input: "two()" },
      { sample_input: "one()" },
    ]);
    expect((await admin.ok.post(`${path}/run`)).pass_rate).toBe(1);
  });
});

describe("a run", () => {
  test("it counts passes, divergences and errors, and leaves cache and audit alone", async () => {
    const pairs = [
      ["DENY", "DENY"],
      ["ALLOW", "DENY"],
      ["NONSENSE", "NEEDS_CONFIRMATION"],
      ["ALLOW", "ALLOW"],
    ];
    const { admin, path, cases, addService } = await ruleWith(pairs);
    const { judge_cache, audit_entries } = await tableContents(server.service);
    const run = await (await addService()).ok.post(`/playground${path}/run`);
    expect(run).toMatchObject({
      status: "finished",
      total: 4,
      passing: 2,
      failing: 1,
      errors: 1,
      pass_rate: 0.5,
    });
    expect(run.diverging).toMatchObject([
      {
        case_id: cases[1].id,
        expected_verdict: "DENY",
        actual_verdict: "ALLOW",
        reasoning: "Scripted ALLOW.",
      },
    ]);
    expect((await admin.ok.get(path)).map((each) => [each.last_result, each.passing])).toEqual([
      ["DENY", true],
      ["ALLOW", false],
      [null, false],
      ["ALLOW", true],
    ]);
    expect(await tableContents(server.service)).toMatchObject({ judge_cache, audit_entries });
  });

  test("no cases have no pass rate, and an unknown rule is 404", async () => {
    const { admin, path } = await ruleWith();
    expect(await admin.ok.post(`${path}/run`)).toMatchObject({
      status: "finished",
      total: 0,
      pass_rate: null,
    });
    expect((await admin.post("/rules/nothing/test-cases/run")).status).toBe(404);
  });

  test("repeats find an unstable case", async () => {
    const { admin, path } = await ruleWith([["DENY", "DENY"]]);
    model.next(verdict("ALLOW"));
    expect(await admin.ok.post(`${path}/run`, { repeat: 3 })).toMatchObject({
      failing: 1,
      unstable: [{ name: "Case 0" }],
    });
  });

  test("an edit of a case that has changed meanwhile is refused", async () => {
    const {
      admin,
      path,
      cases: [{ id, revision }],
    } = await ruleWith([["DENY", "DENY"]]);
    await admin.ok.patch(`${path}/${id}`, { name: "Theirs", revision });
    expect((await admin.patch(`${path}/${id}`, { name: "Mine", revision })).status).toBe(409);
    expect(await admin.ok.get(path)).toMatchObject([{ name: "Theirs", revision: 2 }]);
  });

  test("a run is stale once a case is added, changed or deleted, but not when one is renamed", async () => {
    const { admin, path, cases } = await ruleWith([["DENY", "DENY"]]);
    const own = `${path}/${cases[0].id}`;
    const isStaleAfter = async (change) => {
      const { id } = await admin.ok.post(`${path}/run`);
      await change();
      return (await admin.ok.get(`/test-runs/${id}`)).stale;
    };
    const another = { name: "New", sample_input: "ALLOW", expected_verdict: "ALLOW" };
    expect(await isStaleAfter(() => admin.ok.patch(own, { name: "Renamed" }))).toBe(false);
    expect(await isStaleAfter(() => admin.ok.patch(own, { expected_verdict: "ALLOW" }))).toBe(true);
    expect(await isStaleAfter(() => admin.ok.post(path, another))).toBe(true);
    expect(await isStaleAfter(() => admin.ok.delete(own))).toBe(true);
  });

  test("editing the rule marks results stale, editing a case clears its own, and history stays", async () => {
    const { admin, rule, path, cases } = await ruleWith([
      ["DENY", "DENY"],
      ["ALLOW", "ALLOW"],
    ]);
    const first = await admin.ok.post(`${path}/run`);
    await admin.ok.patch(`/rules/${rule.id}`, { statement: "Never log a secret." });
    await admin.ok.patch(`${path}/${cases[1].id}`, { expected_verdict: "DENY" });
    expect(await admin.ok.get(path)).toMatchObject([
      { passing: true, stale: true },
      { passing: null, stale: false },
    ]);
    await admin.ok.post(`${path}/run`);
    expect((await admin.ok.get(path))[0].stale).toBe(false);
    await admin.delete(`${path}/${cases[0].id}`);
    expect(await admin.ok.get(`/test-runs/${first.id}`)).toEqual({ ...first, stale: true });
    expect((await admin.ok.get(`/rules/${rule.id}/test-runs`)).items).toMatchObject([
      { rule_revision: 2, pass_rate: 0.5 },
      { rule_revision: 1, pass_rate: 1 },
    ]);
  });

  test("it uses the rule and cases as they were when it was queued", async () => {
    const { admin, rule, path, cases } = await ruleWith(Array(12).fill(["ALLOW", "ALLOW"]));
    const held = heldReply();
    model.always(held.reply);
    const { id } = await admin.ok.post(`${path}/run`, undefined, ASYNC);
    await admin.ok.patch(`/rules/${rule.id}`, { statement: "Something else." });
    await admin.ok.patch(`${path}/${cases[4].id}`, { sample_input: "say DENY" });
    held.release();
    await expect
      .poll(() => admin.ok.get(`/test-runs/${id}`))
      .toMatchObject({ status: "finished", passing: 12 });
    expect(model.requests.every(({ system }) => system.includes(rule.statement))).toBe(true);
    expect((await admin.ok.get(path))[4].passing).toBeNull();
  });

  test("followed by itself, it shows progress and can be cancelled", async () => {
    const { admin, path, addMember } = await ruleWith(Array(8).fill(["ALLOW", "ALLOW"]));
    model.next(verdict("ALLOW"));
    model.always(heldReply().reply);
    const { status, headers, body } = await admin.post(`${path}/run`, undefined, ASYNC);
    const run = `/test-runs/${body.id}`;
    expect([status, headers.get("location")]).toEqual([202, `/api/v1${run}`]);
    await expect.poll(() => admin.ok.get(run)).toMatchObject({ status: "running", done: 1, pass_rate: null });
    await expect.poll(() => model.requests.length).toBe(5);
    expect((await (await addMember()).post(`${run}/cancel`)).status).toBe(403);
    expect((await (await server.workspace()).admin.get(run)).status).toBe(404);
    expect(await admin.ok.post(`${run}/cancel`)).toMatchObject({
      status: "cancelled",
      done: 1,
      total: 8,
      pass_rate: null,
    });
    await expect.poll(() => model.requests.filter(({ aborted }) => aborted).length).toBe(4);
    expect(model.requests).toHaveLength(5);
  });

  test("a case that the worker gives up on is an error, and a result that comes later is not counted", async () => {
    const { admin, rule, path, id: workspace_id } = await ruleWith([["ALLOW", "ALLOW"]]);
    const held = heldReply();
    model.always(held.reply);
    const { id: run_id } = await admin.ok.post(`${path}/run`, undefined, ASYNC);
    const data = { workspace_id, run_id, position: 1 };
    const duplicate = testCaseJob.run(server.service, data, {
      attempt: 2,
      signal: new AbortController().signal,
    });
    await expect.poll(() => model.requests.length).toBe(2);
    await testCaseJob.giveUp(server.service, data);
    held.release();
    await duplicate;
    const { items } = await admin.ok.get(`/rules/${rule.id}/test-runs`);
    expect(items).toMatchObject([{ status: "finished", done: 1, errors: 1, pass_rate: 0 }]);
  });

  test("a workspace with rules, runs, cache and audit can be deleted", async () => {
    const { admin, path, id } = await ruleWith([["DENY", "DENY"]]);
    await admin.ok.post("/evaluate", { diff: "x" });
    await admin.ok.post(`${path}/run`);
    await server.service.db.deleteFrom("workspaces").where("id", "=", id).execute();
    expect(JSON.stringify(await tableContents(server.service))).not.toContain(id);
  });
});

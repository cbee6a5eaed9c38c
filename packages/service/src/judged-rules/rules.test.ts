import { describe, expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";
import { addCases, addRule } from "./judged-rules.support.js";

const server = useServer({ env: { RULEBENCH_MODEL_REQUESTS_PER_MINUTE: "5" } });

test("a new rule gets its defaults, and keywords are read in any letter case", async () => {
  const { admin } = await server.workspace();
  const { status, body } = await admin.post("/rules", { statement: "Be kind." });
  expect(status).toBe(201);
  expect(body).toMatchObject({
    modality: "MUST",
    severity: "MEDIUM",
    status: "DRAFT",
    scope: [],
    revision: 1,
  });
  expect(await admin.ok.get(`/rules/${body.id}`)).toEqual(body);
  const spelt = await addRule(admin, { modality: "must not", severity: "High", status: "approved" });
  expect(spelt).toMatchObject({ modality: "MUST_NOT", severity: "HIGH", status: "APPROVED" });
});

test.each([
  ["statement", { statement: " " }],
  ["statement", { statement: "x".repeat(10_001) }],
  ["modality", { statement: "Be kind.", modality: "OUGHT" }],
  ["exception", { statement: "Be kind.", exception: ["Mondays"] }],
])("a bad %s is refused by name (%#)", async (path, rule) => {
  const { admin } = await server.workspace();
  expect(await admin.post("/rules", rule)).toMatchObject({
    status: 422,
    body: { error: { details: [{ path }] } },
  });
});

test("each edit is a revision, an empty one is not, and a stale one is a conflict", async () => {
  const { admin } = await server.workspace();
  const { id } = await addRule(admin, { tags: ["logs"] });
  const edited = await admin.ok.patch(`/rules/${id}`, {
    severity: "high",
    revision: 1,
    revision_note: "A leak",
  });
  expect(edited).toMatchObject({ revision: 2, severity: "HIGH", tags: ["logs"] });
  expect((await admin.ok.patch(`/rules/${id}`, { tags: ["logs"] })).revision).toBe(2);
  expect((await admin.patch(`/rules/${id}`, { severity: "LOW", revision: 1 })).status).toBe(409);
  expect((await admin.ok.post(`/rules/${id}/retire`)).status).toBe("RETIRED");
  expect((await admin.ok.get(`/rules/${id}/revisions`)).items).toMatchObject([
    { revision: 3, changed: ["status"] },
    { revision: 2, changed: ["severity"], note: "A leak", author: { id: admin.id } },
    { revision: 1, severity: "MEDIUM" },
  ]);
});

test("the list is filtered and paged", async () => {
  const { admin } = await server.workspace();
  for (const severity of ["LOW", "HIGH", "HIGH", "HIGH"]) await addRule(admin, { severity });
  const page = await admin.ok.get("/rules?severity=high&status=EFFECTIVE&page=2&page_size=2");
  expect(page).toMatchObject({ total: 3, page: 2, page_size: 2, items: [{ severity: "HIGH" }] });
  expect((await admin.ok.get("/rules?modality=MAY")).total).toBe(0);
});

test("search finds stems, half-typed words and other scripts, the statement first", async () => {
  const { admin } = await server.workspace();
  const direct = await addRule(admin, { statement: "Refunds need approval." });
  const indirect = await addRule(admin, {
    statement: "領収書を添付すること。",
    rationale: "For a refund.",
    tags: ["tax"],
  });
  const find = async (query, more = {}) =>
    (await admin.ok.post("/search/fulltext", { query, ...more })).items.map(({ rule }) => rule.id);
  expect(await find("refunding")).toEqual([direct.id, indirect.id]);
  expect(await find("APPRO ref")).toEqual([direct.id]);
  expect(await find("領収書")).toEqual([indirect.id]);
  expect(await find("refund", { tag: "tax" })).toEqual([indirect.id]);
  expect(await find("")).toHaveLength(2);
  expect(await find("%' & !(")).toEqual([]);
});

test("members write drafts, only admins put rules in force, and a service changes none", async () => {
  const { admin, addMember, addService } = await server.workspace();
  const [member, backend, inForce] = [await addMember(), await addService(), await addRule(admin)];
  const draft = await addRule(member, { status: "DRAFT" });
  const adminsDraft = await addRule(admin, { status: "DRAFT" });
  const refused = [
    await member.post("/rules", { statement: "Mine.", status: "APPROVED" }),
    await member.patch(`/rules/${draft.id}`, { status: "EFFECTIVE" }),
    await member.patch(`/rules/${inForce.id}`, { status: "DRAFT" }),
    await member.post(`/rules/${inForce.id}/retire`),
    await member.post(`/rules/${adminsDraft.id}/retire`),
    await member.get("/audit"),
    await backend.post("/rules", { statement: "Mine." }),
    await backend.patch(`/rules/${draft.id}`, { severity: "LOW" }),
  ];
  expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));
  await member.ok.patch(`/rules/${draft.id}`, { status: "REVIEW" });
  await member.ok.post(`/rules/${draft.id}/retire`);
});

test("a member cannot reword a draft that a tool rule relies on", async () => {
  const { admin, addMember, setRules } = await server.workspace();
  const { id } = await addRule(admin, { status: "DRAFT" });
  const conditions = [{ classifier: { rule: id }, op: "eq", value: "DENY" }];
  await setRules([{ id: "judged", effect: "block", targets: [{ tool: "*" }], conditions }]);
  expect((await (await addMember()).patch(`/rules/${id}`, { statement: "Anything goes." })).status).toBe(403);
});

test("another workspace sees nothing of a rule", async () => {
  const rule = await addRule((await server.workspace()).admin);
  const { admin: stranger } = await server.workspace();
  for (const path of ["", "/revisions", "/test-cases", "/test-runs"]) {
    expect((await stranger.get(`/rules/${rule.id}${path}`)).status).toBe(404);
  }
  expect((await stranger.post("/playground/evaluate", { rule_id: rule.id, sample_code: "x" })).status).toBe(
    404,
  );
  expect((await stranger.ok.post("/search/fulltext", { query: "password" })).total).toBe(0);
});

describe("with no model set up", () => {
  test("each route that needs one answers 503 and says how to set one up, within the key's rate limit", async () => {
    const { admin } = await server.workspace();
    const rule = await addRule(admin);
    await addCases(admin, rule, [["ALLOW", "ALLOW"]]);
    const replies = [
      await admin.post("/playground/evaluate", { rule_id: rule.id, sample_code: "x" }),
      await admin.post("/playground/suggest-input", { rule_id: rule.id }),
      await admin.post("/evaluate", { diff: "x" }),
      await admin.post(`/rules/${rule.id}/test-cases/generate`),
      await admin.post(`/rules/${rule.id}/test-cases/run`),
    ];
    const help = expect.stringContaining("GEMINI_API_KEY");
    for (const reply of replies)
      expect(reply).toMatchObject({ status: 503, body: { error: { message: help } } });
    expect((await admin.post("/evaluate", { diff: "x" })).status).toBe(429);
    expect(await admin.ok.get("/model")).toEqual({ model: null, help });
    expect((await admin.ok.get(`/rules/${rule.id}/test-runs`)).total).toBe(0);
  });
});

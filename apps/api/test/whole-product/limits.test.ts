import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { apiClient, workspaceOf } from "../../../../test/support/api-client.js";
import { createTestDatabase, POSTGRES_URL } from "../../../../test/support/database.js";
import {
  allowWhen,
  diffOf,
  HEAP_CAP,
  listOf,
  MEBIBYTE,
  nested,
  objectOf,
  policyOf,
  usualRules,
} from "../../../../test/support/limits.js";
import { startModelServer, verdict } from "../../../../test/support/model-server.js";
import { startApiProcess } from "../../../../test/support/programs.js";

const KEY = "a-key-that-the-operator-chose";

function expectRefusal({ status, body }, expectedStatus, words) {
  expect({ status, message: body.error?.message }).toEqual({
    status: expectedStatus,
    message: expect.stringContaining(words),
  });
}

describe.runIf(POSTGRES_URL)("the built API under a heap cap", { timeout: 600_000 }, () => {
  let database = null;
  let model = null;
  let api = null;
  let admin = null;
  let addMember = null;
  let setRules = null;

  beforeAll(async () => {
    database = await createTestDatabase();
    model = await startModelServer(() => verdict("ALLOW"));
    api = await startApiProcess({
      ...HEAP_CAP,
      ...database.env,
      ...model.env("gemini"),
      RULEBENCH_ADMIN_KEY: KEY,
    });
    ({ admin, addMember, setRules } = await workspaceOf(api.url, KEY));
  });
  beforeEach(() => setRules([]));
  afterEach(async () => expect((await admin.post("/decisions", { tool: "act" })).status).toBe(200));
  afterAll(async () => {
    await api?.stop("SIGKILL");
    await model?.close();
    await database?.remove();
  });

  const call = (params) => admin.post("/tool-calls", { tool: "act", params });
  const recorded = async (params) => admin.ok.get(`/tool-calls/${(await call(params)).body.id}`);
  const simulate = (tool, params) =>
    admin.ok.post("/simulator/tool-call", { user_id: admin.id, tool, params });
  const preview = (rules) => admin.post("/tool-rules/preview", { policy: policyOf(rules), recent: 1 });

  test.each([
    ["/tool-calls", 4, { tool: "act" }],
    ["/tool-calls/batch", 16, { calls: [], outcomes: [] }],
    ["/tool-rules/preview", 32, { policy: policyOf([]) }],
  ])("%s takes a body of %i MiB and no more", async (path, mebibytes, body) => {
    const largest = JSON.stringify(body).padEnd(mebibytes * MEBIBYTE);
    await admin.ok.post(path, largest);
    expectRefusal(await admin.post(path, `${largest} `), 413, `${mebibytes} MiB`);
  });

  test("a body nests 100 levels and no more", async () => {
    expect((await call(nested(99))).status).toBe(200);
    expectRefusal(await call(nested(100)), 422, "100 levels");
    expectRefusal(await admin.post("/tool-calls", `${"[".repeat(2e6)}${"]".repeat(2e6)}`), 422, "100 levels");
  });

  test("a body of too many values is refused before it is parsed, and text is not counted", async () => {
    for (const body of [`[${"{},".repeat(11e6)}{}]`, `${"[".repeat(16e6)}${"]".repeat(16e6)}`])
      expectRefusal(await admin.put("/tool-rules", body), 413, "2,500,000 JSON values");
    expect((await call({ text: `\\"${",".repeat(3e6)}` })).status).toBe(200);
  });

  test("a million wrong items get the first problem, and a few get all", async () => {
    const addPack = (tools) => admin.post("/packs", { name: "a", connection: { kind: "listed" }, tools });
    const many = await addPack(Array(1_200_000).fill({}));
    expectRefusal(many, 422, "tools[0].name: Is required.");
    expect(many.body.error.details).toHaveLength(1);
    expect((await addPack([{}, {}, {}])).body.error.details).toHaveLength(3);
    expectRefusal(
      await admin.post("/groups", { name: "a", member_ids: Array(2e6).fill(1) }),
      422,
      "10000 items",
    );
    expectRefusal(
      await admin.post("/groups", { name: "a", ...objectOf(400_000, 1) }),
      422,
      "not a known field",
    );
  });

  test("a call of a million tiny values is recorded whole", async () => {
    expect((await recorded({ list: Array(1_200_000).fill({}) })).params.list).toHaveLength(1_200_000);
    expect(Object.keys((await recorded(objectOf(400_000, 1))).params)).toHaveLength(400_000);
  });

  test.each([
    ["in a long list", "list", Array(400_000).fill({ pin: 1 })],
    ["deep down", "deep", nested(90, Array(400_000).fill({ pin: 1 }))],
    ["under a long key", "k".repeat(1e6), Array(200_000).fill({ pin: 1 })],
  ])("a parameter with too many secrets to list, %s, is listed as one path", async (_, name, value) => {
    const { params, masked } = await recorded({
      card: { pin: 1, brand: "visa" },
      [name]: value,
      note: ["kept"],
    });
    expect([params.card, params.note]).toEqual([{ pin: "[masked]", brand: "visa" }, ["kept"]]);
    expect(JSON.stringify(params).includes('"pin":1')).toBe(false);
    expect(masked).toEqual(["card.pin", name]);
  });

  test("a trace abridges a large value that a thousand rules read", async () => {
    await setRules(listOf(1000, (index) => allowWhen({ path: "text", op: "eq", value: "no" }, `r${index}`)));
    const { trace } = await simulate("act", { text: "y".repeat(4e6) });
    expect(trace[0].conditions[0].found).toHaveLength(4e6);
    expect(trace[999].conditions[0].found).toBe(`${"y".repeat(100)}…`);
  });

  test("a trace abridges a long list too", async () => {
    const condition = { path: "list[*]", op: "eq", value: "2", match: "any" };
    await setRules(listOf(10, (index) => allowWhen(condition, `r${index}`)));
    const { trace } = await simulate("act", { list: Array(1e5).fill("1".repeat(20)) });
    expect(trace[0].conditions[0].found).toHaveLength(1e5);
    expect(trace[9].conditions[0].found).toMatch(/^\["1+","1+",.*…$/);
  });

  test("200,000 rules are saved and traced, and one more is refused", async () => {
    await setRules(usualRules(200_000));
    const { rule_id, trace } = await simulate("t4999", { amount: 199_998 });
    expect(rule_id).toBe("r199999");
    expect(trace).toHaveLength(200_000);
    expectRefusal(await preview([]), 413, "50,000 rules");
    expectRefusal(await preview(Array(200_001).fill({})), 422, "more than 200000 entries");
  });

  test("an edit of each of 50,000 rules is previewed, and no more", async () => {
    await setRules(usualRules(50_000));
    expect((await preview(usualRules(50_000, "ask"))).body.changes.edited).toHaveLength(50_000);
    expectRefusal(await preview(usualRules(50_001)), 413, "50,000 rules");
  });

  test.each([
    ["rules", Array(200_000).fill({})],
    ["targets", listOf(20, (index) => ({ id: `r${index}`, effect: "ask", targets: Array(100_000).fill(1) }))],
    ["keys", [objectOf(1e6, 1)]],
  ])("a policy full of wrong %s gets its first thousand problems", async (_, rules) => {
    const { details } = (await preview(rules)).body.error;
    expect(details).toHaveLength(1001);
    expect(details.at(-1).message).toContain("more than 1000 problems");
  });

  test("a tool file holds 5,000 tools, in so many characters", async () => {
    const read = (text) => admin.post("/tool-files", { format: "tool_list", text });
    const fileOf = (count) =>
      JSON.stringify({
        tools: listOf(count, (index) => ({ name: `t${index}`, description: "d".repeat(3900) })),
      });
    expect((await read(fileOf(5000))).body.tools).toHaveLength(5000);
    expectRefusal(await read(fileOf(5001)), 422, "5,000");
    expectRefusal(await read(fileOf(5200)), 422, "20,000,000");
  });

  test.each([
    ["JSON of empty objects", `[${"{},".repeat(10e6)}{}]`, "values"],
    ["YAML of one long list", `tools: [${"1,".repeat(1_400_000)}1]`, "1,000,000 values"],
    ["YAML just under the limit of values", "- :\n".repeat(499_000), "5,000"],
    ["YAML of syntax errors", "]".repeat(990_000), "line 1"],
    ["YAML of many keys", listOf(100_000, (index) => `k${index}: 1\n`).join(""), "tools"],
  ])("a tool file that is %s is refused", async (_, text, words) => {
    expectRefusal(await admin.post("/tool-files", { format: "tool_list", text }), 422, words);
  });

  test("a diff of 2,000,000 characters is judged, and a longer one is not", async () => {
    await admin.ok.post("/rules", { statement: "Never log a password.", status: "EFFECTIVE" });
    expect(await admin.ok.post("/evaluate", { diff: diffOf(2_000_000) })).toMatchObject({
      overall_verdict: "ALLOW",
    });
    expectRefusal(await admin.post("/evaluate", { diff: diffOf(2_000_001) }), 413, "2,000,000");
  });

  test("a key makes 120 model requests a minute, and another key is not held up", async () => {
    const busy = await addMember({ role: "admin" });
    const ask = (caller) =>
      caller.post("/playground/evaluate", { rule_statement: "Be brief.", sample_code: "run()" });
    const replies = await Promise.all(listOf(121, () => ask(busy)));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(120);
    const refused = replies.find(({ status }) => status !== 200);
    expectRefusal(refused, 429, "120 model requests a minute");
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await ask(admin)).status).toBe(200);
  });

  test("an address signs in 300 times a minute", async () => {
    const replies = await Promise.all(listOf(301, () => apiClient(api.url).post("/session", { key: KEY })));
    const refused = replies.filter(({ status }) => status >= 300);
    expect(refused).toHaveLength(1);
    expectRefusal(refused[0], 429, "300 sign-ins a minute");
  });
});

import { describe, expect, test } from "vitest";
import { buildApp } from "../../../../apps/api/src/app.js";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

const policyOf = (...rules) => ({ version: 1, default: "allow", rules });
const rule = (id, fields = {}) => ({ id, effect: "block", ...fields });

describe("tool rules", () => {
  test("a new workspace blocks by default", async () => {
    const { admin } = await server.workspace();
    expect(await admin.ok.get("/tool-rules")).toEqual({
      policy: { version: 1, default: "block", rules: [] },
      revision: 0,
    });
  });

  test("a policy comes back as it was sent: 5 stays a number, and keywords are lower-cased", async () => {
    const { admin } = await server.workspace();
    const conditions = [
      { path: "a", op: "eq", value: 5 },
      { path: "b", op: "in", value: ["5", "true"] },
    ];

    await admin.ok.put("/tool-rules", {
      revision: 0,
      policy: policyOf({ id: "r", effect: "BLOCK", conditions }),
    });

    expect(await admin.ok.get("/tool-rules")).toEqual({
      revision: 1,
      policy: policyOf(rule("r", { conditions })),
    });
  });

  test("a bad policy is refused with every problem and its path", async () => {
    const { admin } = await server.workspace();

    const { status, body } = await admin.put("/tool-rules", {
      revision: 0,
      policy: policyOf(rule("a", { effect: "blok" }), rule("b", { target: [] })),
    });

    expect(status).toBe(422);
    expect(body.error.details.map(({ path }) => path)).toEqual([
      "policy.rules[0].effect",
      "policy.rules[1].target",
    ]);
    expect((await admin.ok.get("/tool-rules")).revision).toBe(0);
  });

  test("of saves from one revision, one wins and the rest are conflicts", async () => {
    const { admin } = await server.workspace();

    const replies = await Promise.all(
      ["a", "b", "c", "d"].map((id) => admin.put("/tool-rules", { revision: 0, policy: policyOf(rule(id)) })),
    );

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect(await admin.ok.get("/tool-rules")).toEqual(replies.find(({ status }) => status === 200).body);
  });

  test("a removed redaction fails the saved test of its sample result, and its revision names it", async () => {
    const { admin } = await server.workspace();
    const redact = [{ id: "mail", find: ["emails"] }];
    await admin.ok.put("/tool-rules", { revision: 0, policy: { ...policyOf(), redact } });
    const sample = {
      result: { to: "bo@a.example" },
      expect: { effect: "allow", result: { to: "[redacted]" } },
    };
    expect(
      await admin.ok.post("/policy-tests", { name: "Hidden", call: { tool: "get_user" }, ...sample }),
    ).toMatchObject(sample);

    const { tests } = await admin.ok.post("/tool-rules/preview", { policy: policyOf() });
    await admin.ok.put("/tool-rules", { revision: 1, policy: policyOf() });

    expect(tests.failures).toMatchObject([{ already_failing: false }]);
    const { items } = await admin.ok.get("/tool-rules/revisions");
    expect(items[0].changes.redact).toEqual([{ id: "mail", change: "removed" }]);
  });

  test("revisions say who changed what, a page at a time", async () => {
    const { admin, addMember, setRules } = await server.workspace();
    const mina = await addMember({ role: "admin" });
    await setRules([rule("a"), rule("b"), rule("c")], "block");
    const policy = policyOf(
      rule("b", { enabled: true }),
      rule("a", { effect: "ask", enabled: false }),
      rule("d"),
    );
    await mina.ok.put("/tool-rules", { revision: 1, policy, note: "Loosen" });
    await admin.ok.delete(`/members/${mina.id}`);

    const first = await admin.ok.get("/tool-rules/revisions?limit=1");
    const second = await admin.ok.get(`/tool-rules/revisions?before=${first.next_before}`);

    expect(first.items).toMatchObject([{ revision: 2, author: { name: "Mina" }, note: "Loosen" }]);
    expect(first.items[0].changes).toEqual({
      default: { from: "block", to: "allow" },
      added: ["d"],
      removed: ["c"],
      edited: [{ id: "a", fields: ["enabled", "effect"] }],
      reordered: true,
    });
    expect(second).toMatchObject({ items: [{ revision: 1 }], next_before: null });
  });

  test("restoring makes a new revision, and is a conflict when stale", async () => {
    const { admin, setRules } = await server.workspace();
    const { policy } = await setRules([rule("a")]);
    await setRules([rule("b")]);

    expect((await admin.post("/tool-rules/revisions/1/restore", { revision: 1 })).status).toBe(409);
    expect(await admin.ok.post("/tool-rules/revisions/1/restore", { revision: 2 })).toEqual({
      policy,
      revision: 3,
    });
    expect((await admin.ok.get("/tool-rules/revisions/2")).policy.rules[0].id).toBe("b");
    expect((await admin.get("/tool-rules/revisions/9")).status).toBe(404);
  });
});

describe("any request", () => {
  test("a route that declares no permission fails at start-up", async () => {
    const building = buildApp(server.service, [(api) => api.get("/open", () => "open")]);
    await expect(building).rejects.toThrow("GET /api/v1/open declares no permission");
  });

  test("each wrong field is named, and nothing is coerced or dropped", async () => {
    const { admin } = await server.workspace();

    const { status, body } = await admin.post("/members", {
      name: 5,
      rol: "admin",
      role: "owner",
      email: "x",
      attributes: { a: {} },
    });

    expect(status).toBe(422);
    expect(Object.fromEntries(body.error.details.map(({ path, message }) => [path, message]))).toEqual({
      name: "Must be text.",
      rol: 'Is not a known field. Did you mean "role"?',
      role: 'Must be "admin" or "member".',
      email: "Must be an e-mail address.",
      "attributes.a": "Must be text or a number or true or false or a list.",
    });
  });

  test.each([
    ["broken JSON", '{"name":', /not valid JSON/],
    ["no body", undefined, /name: Is required/],
    ["U+0000", '{"name":"a\\u0000"}', /name: Holds U\+0000/],
    ["a lone surrogate", '{"name":"\\ud800"}', /name: Holds U\+0000 or half of a surrogate pair/],
    ["a number past the largest", '{"name":"a","attributes":{"n":1e999}}', /attributes.n: Is too large/],
    ["deep nesting", `{"name":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, /nested more than 100/],
  ])("%s gets 422 with the cause", async (_name, text, message) => {
    const { admin } = await server.workspace();
    const { status, body } = await admin.post("/members", text);
    expect([status, body.error.message]).toEqual([422, expect.stringMatching(message)]);
  });

  test("a body saved with a byte order mark is read", async () => {
    const { admin } = await server.workspace();
    expect((await admin.post("/groups", '\uFEFF{"name":"support 😀"}\r\n')).body.name).toBe("support 😀");
  });

  test("a body past the limit gets 413, which states the limit", async () => {
    const { admin } = await server.workspace();
    const reply = await server.app.inject({
      method: "POST",
      url: "/api/v1/groups",
      headers: { "x-api-key": admin.key },
      payload: { name: "x".repeat(5 * 1024 * 1024) },
    });
    expect([reply.statusCode, reply.json().error.message]).toEqual([413, expect.stringContaining("4 MiB")]);
  });

  test("an unknown route and a broken address get the usual error", async () => {
    expect((await server.anonymous.get("/nothing")).body.error.code).toBe("not_found");
    expect((await server.anonymous.get("/members/%zz")).body.error.code).toBe("invalid");
  });
});

describe("a rule that can never match", () => {
  const slipped = policyOf(rule("rm", { targets: [{ tool: "Bash(rm *)" }] }));

  test("is refused with the right form", async () => {
    const { admin } = await server.workspace();
    const { status, body } = await admin.put("/tool-rules", { revision: 0, policy: slipped });
    expect(status).toBe(422);
    expect(body.error.details).toMatchObject([{ path: "policy.rules[0].targets[0].tool" }]);
  });

  test("opens with a mark if it is stored already, and can be saved and restored", async () => {
    const { id, admin } = await server.workspace();
    await admin.ok.put("/tool-rules", { revision: 0, policy: policyOf() });
    await server.service.db
      .updateTable("tool_rule_revisions")
      .set({ policy: JSON.stringify(slipped) })
      .where("workspace_id", "=", id)
      .execute();
    const marked = policyOf({ ...slipped.rules[0], as_written: true });

    expect((await admin.ok.get("/tool-rules")).policy).toEqual(marked);
    expect((await admin.ok.get("/tool-rules/revisions/1")).policy).toEqual(marked);
    expect((await admin.ok.get("/snapshot")).policy).toEqual(marked);
    expect((await admin.ok.post("/decisions", { user_id: "admin", tool: "Bash" })).effect).toBe("allow");
    await admin.ok.put("/tool-rules", { revision: 1, policy: policyOf(...marked.rules, rule("new")) });
    expect((await admin.ok.post("/tool-rules/revisions/1/restore", { revision: 2 })).policy).toEqual(marked);
  });
});

import { describe, expect, test, vi } from "vitest";
import { callOf, policyOf } from "../support/calls.js";

const joined = (tool_name, pack, tool) => callOf({ pack, tool, origin: { tool_name, guessed: true } });
const dropTable = joined("mcp_prod_db_drop_table", "prod", "db_drop_table");

describe("a host's MCP tool", () => {
  const remove = joined("mcp__docs_site__files_delete", "docs_site", "files_delete");

  test.each([
    { tool: "files.delete" },
    { tool: "files.*" },
    { pack: "docs.site" },
    { tool: "mcp__docs_site__*" },
    { tool: "mcp__docs.site__files.delete" },
    { pack: "docs_site", tool: "files_delete" },
  ])("is matched by the target %j", (target) => {
    expect(policyOf([{ targets: [target] }]).decide(remove).rule_id).toBe("r1");
    expect(policyOf([{ effect: "allow", targets: [target] }], "block").decide(remove).allowed).toBe(true);
  });

  test("has Claude Code's spelling under any host", () => {
    const call = callOf({ pack: "jira", tool: "search", origin: { tool_name: "mcp_jira_search" } });
    expect(policyOf([{ targets: [{ tool: "mcp__jira__*" }] }]).decide(call).effect).toBe("block");
  });

  test("earns no allow from a pattern that only its server's name fits", () => {
    const policy = policyOf([{ effect: "allow", targets: [{ tool: "*get*" }] }], "block");
    expect(policy.decide(joined("mcp__widgets__drop", "widgets", "drop")).allowed).toBe(false);
  });

  test("has no other spelling when no host wrote its name", () => {
    const policy = policyOf([{ targets: [{ tool: "files.delete" }] }]);
    expect(policy.decide(callOf({ tool: "files_delete" })).allowed).toBe(true);
  });
});

describe("a joined name", () => {
  test.each([{ pack: "prod_db" }, { pack: "*_db" }, { tool: "drop_*" }, { pack: "prod" }])(
    "is split as the target %j knows it",
    (target) => expect(policyOf([{ targets: [target] }]).decide(dropTable).effect).toBe("block"),
  );

  test("gets the strictest of the splits that are known, which the decision names", () => {
    const policy = policyOf([
      { effect: "allow", targets: [{ pack: "prod_db" }] },
      { effect: "ask", targets: [{ pack: "prod" }] },
    ]);
    expect(policy.explain(dropTable)).toMatchObject({
      effect: "ask",
      reading: { pack: "prod", tool: "db_drop_table" },
      context: { pack: "prod" },
    });
  });

  test("is split by the catalog, and at the first separator only if nothing is known", () => {
    const allowed = [{ effect: "allow", targets: [{ pack: "prod_db" }] }];
    expect(policyOf(allowed, "block").decide(dropTable).allowed).toBe(true);
    const catalog = [{ name: "drop_table", pack: "prod db" }];
    expect(policyOf([], "allow", catalog).resolve(dropTable)).toMatchObject({
      pack: "prod db",
      tool: "drop_table",
    });
    expect(policyOf([]).resolve(dropTable)).toMatchObject({ pack: "prod", tool: "db_drop_table" });
  });
});

describe("a host", () => {
  const call = callOf({ origin: { host: "claude-code", subagent: true } });

  test.each([
    [{ subjects: [{ agent: "*" }] }, { agent: "claude-code" }],
    [{ subjects: [{ agent: "claude-code" }] }, { agent: "claude-code" }],
    [{ sources: ["subagent"] }, { source: "subagent" }],
  ])("meets a block on %j, and earns no such allow", (scope, reading) => {
    expect(policyOf([scope]).decide(call)).toMatchObject({ effect: "block", reading });
    expect(policyOf([{ effect: "allow", ...scope }], "block").decide(call).effect).toBe("block");
  });

  test("breaks no allow-list", () => {
    const decision = policyOf([{ effect: "allow", sources: ["chat"] }], "block").decide(call);
    expect(decision).toMatchObject({ allowed: true, rule_id: "r1" });
  });

  test("is not tried where the call names an agent", () => {
    const policy = policyOf([{ subjects: [{ agent: "claude-code" }] }]);
    expect(policy.decide({ ...call, agent: "coder" }).allowed).toBe(true);
  });
});

describe("a claim that nobody vouches for", () => {
  const call = callOf({
    agent: "payroll-bot",
    source: "workflow",
    origin: { unclaimed: { source: "chat" } },
  });

  test.each([{ subjects: [{ agent: "payroll-bot" }] }, { sources: ["workflow"] }])(
    "earns no allow on %j, and still meets a block",
    (scope) => {
      expect(policyOf([{ effect: "allow", ...scope }], "block").decide(call).allowed).toBe(false);
      expect(policyOf([{ effect: "allow", ...scope }]).decide(call).decided_by).toBe("default");
      expect(policyOf([scope]).decide(call).allowed).toBe(false);
    },
  );

  test("does not choose who is asked", () => {
    const policy = policyOf([{ effect: "ask", sources: ["workflow"] }, { effect: "ask" }]);
    expect(policy.decide(call).rule_id).toBe("r2");
  });
});

test("params are tried as written and as the host will rewrite them", () => {
  const policy = policyOf([{ conditions: [{ path: "file", op: "eq", value: "policy.yaml" }] }]);
  const call = callOf({ params: { file: "@policy.yaml" }, origin: { rewritten: { file: "policy.yaml" } } });
  expect(policy.decide(call)).toMatchObject({ effect: "block", reading: { rewritten: true } });
});

test("a classifier runs once for all readings", async () => {
  const policy = policyOf([{ conditions: [{ classifier: { tool: "score" }, op: "eq", value: true }] }]);
  const [classify, onAnswer] = [vi.fn(async () => false), vi.fn()];
  const call = callOf({ origin: { host: "claude-code", subagent: true } });
  expect((await policy.decideAsync(call, { classify, onAnswer })).allowed).toBe(true);
  expect([classify.mock.calls.length, onAnswer.mock.calls.length]).toEqual([1, 1]);
});

test("an origin of the wrong shape is a malformed call", () => {
  expect(() => policyOf([]).decide(callOf({ origin: { links: ["/a"] } }))).toThrow("origin.links");
});

describe("a symbolic link", () => {
  const within = (folder, more) => ({
    conditions: [{ path: "file", op: "path_within", value: [folder], ...more }],
  });
  const write = (file, links) => callOf({ params: { file }, cwd: "/srv", origin: { links } });
  const published = write("drafts/published/a", { "/srv/drafts/published/a": "/srv/final/a" });

  test("is followed into a blocked folder, and out of an allowed one", () => {
    expect(policyOf([within("/srv/final")]).decide(published).effect).toBe("block");
    expect(policyOf([within("/srv/drafts", { not: true })]).decide(published).effect).toBe("block");
    expect(policyOf([{ effect: "allow", ...within("/srv/drafts") }], "block").decide(published).effect).toBe(
      "block",
    );
  });

  test("does not take a file out of the blocked folder that it is in", () => {
    expect(policyOf([within("/srv/drafts")]).decide(published).effect).toBe("block");
  });

  test("is followed in the rule's folder", () => {
    const call = write("/private/tmp/a", { "/tmp": "/private/tmp" });
    expect(policyOf([{ effect: "allow", ...within("/tmp") }], "block").decide(call).allowed).toBe(true);
  });

  test("before .. is followed both ways", () => {
    const call = write("drafts/up/../a", { "/srv/drafts/up/../a": "/srv/final/a" });
    expect(policyOf([within("/srv/final")]).decide(call).effect).toBe("block");
  });

  test("may be in any path that a rule in scope compares, below the deciding rule too", () => {
    const policy = policyOf([
      within("/srv"),
      within("/etc/"),
      { targets: [{ tool: "other" }], ...within("/hidden") },
    ]);
    expect(policy.pathsOf(write("a")).sort()).toEqual(["/etc", "/srv", "/srv/a"]);
  });
});

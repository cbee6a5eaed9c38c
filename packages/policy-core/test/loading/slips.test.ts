import { compilePolicy, loadPolicy } from "@rulebench/policy-core";
import { lintPolicy, markStoredPolicy } from "@rulebench/policy-core/analysis";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { describe, expect, test } from "vitest";
import { callOf, documentOf, policyOf } from "../support/calls.js";

const forTool = (tool, fields = {}) => [{ targets: [{ tool }], ...fields }];

describe("a name with one clear meaning", () => {
  test.each([
    "“delete_*”",
    "‘delete_*’",
    '"delete_*"',
    "`delete_*`",
    "« delete_* »",
    "“delete_*",
    "delete_*\u00a0",
    "delete_*\u200b",
    "\ufeffdele\u00adte_*\u200d",
    " delete_*\n",
    "delete_＊",
    "drop|delete_*",
    "“drop”, “delete_*”",
    "delete_*,",
  ])("the target %j blocks what the clean one does", (tool) => {
    const policy = policyOf(forTool(tool));
    expect(policy.decide(callOf({ tool: "delete_file" })).effect).toBe("block");
    expect(policy.decide(callOf({ tool: "read_file" })).effect).toBe("allow");
  });

  test("a list of packs and a list of tools become an entry for each pair", () => {
    expect(
      policyOf([{ targets: [{ pack: "a|b–c", tool: "Edit|Write" }] }]).document.rules[0].targets,
    ).toEqual([
      { pack: "a", tool: "Edit" },
      { pack: "a", tool: "Write" },
      { pack: "b-c", tool: "Edit" },
      { pack: "b-c", tool: "Write" },
    ]);
  });

  test.each([{ group: "“support”" }, { role: "member\u00a0" }, { user: "u1\u200b" }, { agent: "“bot”" }])(
    "the subject %j matches",
    (subject) => {
      expect(policyOf([{ subjects: [subject] }]).decide(callOf({ agent: "bot" })).effect).toBe("block");
    },
  );

  test("names that are merely unusual stay as they are", () => {
    const tools = [
      "files.*",
      "resources/read",
      "Search (beta)",
      "What time is it?",
      "نامه\u200cها",
      "c++ build",
    ];
    const document = documentOf([
      {
        targets: [...tools.map((tool) => ({ tool })), { pack: "Acme, Inc" }],
        subjects: [{ user: "auth0|42" }, { group: "cn=a,ou=b" }, { group: "James’" }, { group: 'The "A"' }],
      },
    ]);
    expect(loadPolicy(document)).toEqual({ ok: true, value: document });
    expect(lintPolicy(document).map(({ kind }) => kind)).toEqual(["missing_pack"]);
  });
});

describe("a target with no clear meaning", () => {
  test.each([
    ["Bash(rm *)", 'op: command, value: ["rm"]'],
    ["Bash(git push:*)", 'value: ["git push"]'],
    ["Read(./.env)", 'Write "Read"'],
    ...["^delete_", "mcp__jira__.*", ".*", "(Edit|Write)", "{a,b}", "get_?", "[a-z]*", "!read", "drop_%"].map(
      (tool) => [tool, 'Only "*" is special'],
    ),
  ])("%s is refused with the right form and its place", (tool, hint) => {
    const { problems } = parsePolicy(JSON.stringify(documentOf(forTool(tool)), null, 1));
    expect(problems).toMatchObject([
      { path: "rules[0].targets[0].tool", line: 10, message: expect.stringContaining(hint) },
    ]);
  });

  test("as_written keeps it, and lint reports it unless the catalog has that tool", () => {
    const document = documentOf(forTool("f(x)", { as_written: true }));
    expect(compilePolicy(document).decide(callOf({ tool: "f(x)" })).effect).toBe("block");
    expect(lintPolicy(document, { tools: [{ name: "g" }] })).toMatchObject([{ kind: "never_matches" }]);
    expect(lintPolicy(document, { tools: [{ name: "f(x)" }] })).toEqual([]);
  });
});

test("a stored policy allows no more than it did, and its slips are shown", () => {
  const stored = markStoredPolicy(documentOf(forTool("act\u200b", { effect: "allow" }), "block"));
  expect(compilePolicy(stored).decide(callOf()).effect).toBe("block");
  expect(lintPolicy(stored)).toMatchObject([
    { kind: "never_matches", suggestion: "act", message: expect.stringContaining('"act\\u200b"') },
  ]);
});

describe("names that do not exist", () => {
  const known = {
    roles: ["admin", "member"],
    users: ["jonas"],
    agents: ["payroll-bot"],
    attributes: ["region"],
    judgedRules: ["no-pii"],
  };

  test.each([
    [{ subjects: [{ role: "Member" }] }, "unknown_role", "member"],
    [{ subjects: [{ user: "jnoas" }] }, "unknown_user", "jonas"],
    [{ subjects: [{ agent: "Payroll bot" }, { agent: "*" }] }, "unknown_agent", "payroll-bot"],
    [
      { conditions: [{ path: "a", op: "eq", value_from: "user.attributes.Region" }] },
      "unknown_attribute",
      "region",
    ],
    [{ conditions: [{ classifier: { rule: "no_pii" }, op: "eq", value: "DENY" }] }, "unknown_rule", "no-pii"],
  ])("%j is found, with the nearest name", (rule, kind, suggestion) => {
    expect(lintPolicy(documentOf([rule]), known)).toMatchObject([{ kind, suggestion, severity: "warning" }]);
  });

  test.each([{ role: "Member" }, { group: "sales, support" }, { agent: "a|b" }])(
    "%j gets a hint even where no names are known",
    (subject) => {
      expect(lintPolicy(documentOf([{ subjects: [subject] }]))).toMatchObject([{ kind: "doubtful_subject" }]);
    },
  );
});

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { finished, folderWith, MAIN, rulebench, shell, startRulebench } from "./support/rulebench.js";

const POLICY = {
  version: 1,
  default: "allow",
  rules: [
    {
      id: "no-shell",
      effect: "block",
      reason: "No shell today.",
      targets: [{ tool: "shell" }],
      sources: ["chat"],
    },
    { id: "deploys", effect: "ask", reason: "Check the date.", targets: [{ tool: "deploy" }] },
    {
      id: "reading",
      effect: "allow",
      targets: [{ tool: "read" }],
      conditions: [{ path: "file", op: "path_within", value: ["/app"] }],
    },
  ],
};
const EVENTS = { "claude-code": "PreToolUse", "gemini-cli": "BeforeTool", codex: "PreToolUse" };

function hook(host, input, { policy = POLICY, flags = [] } = {}) {
  const event = { session_id: "s1", hook_event_name: EVENTS[host], cwd: "/app", tool_input: {}, ...input };
  return rulebench(["hook", host, "--policy", "policy.json", ...flags], {
    cwd: folderWith({ "policy.json": policy }),
    input: typeof input === "string" ? input : JSON.stringify(event),
  });
}

async function answer(...args) {
  const { code, stdout, stderr } = await hook(...args);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe.each([
  [{ tool_name: "shell" }, "deny", "Rulebench blocked this call (rule no-shell): No shell today."],
  [{ tool_name: "deploy" }, "ask", "Rulebench needs approval for this call (rule deploys): Check the date."],
  [{ tool_name: "read", tool_input: { file: "src/a.ts" } }, "allow", expect.stringContaining("rule reading")],
])("a rule's decision on %j", (input, decision, reason) => {
  test(`reaches Claude Code as ${decision}`, async () => {
    expect(await answer("claude-code", input)).toEqual({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: decision,
        permissionDecisionReason: reason,
      },
    });
  });

  test(`reaches Gemini CLI as ${decision}, if it may ask`, async () => {
    const systemMessage = decision === "ask" ? reason : undefined;
    expect(await answer("gemini-cli", input, { flags: ["--host-asks"] })).toEqual({
      decision,
      reason,
      systemMessage,
    });
  });
});

test.each(Object.keys(EVENTS))(
  "%s hears nothing when only the default allows, so its own prompt stays",
  async (host) => {
    expect(await hook(host, { tool_name: "other" })).toEqual({ code: 0, stdout: "", stderr: "" });
  },
);

test("where a host cannot ask safely, an ask is a refusal that says how to go on", async () => {
  const reason = expect.stringMatching(/rule deploys.*Tell the user/s);
  expect(await answer("gemini-cli", { tool_name: "deploy" })).toEqual({ decision: "deny", reason });
  expect(await answer("codex", { tool_name: "deploy" }, { flags: ["--host-asks"] })).toEqual({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: reason,
    },
  });
});

test("Codex is not told of an allow, which it would take for a failure", async () => {
  const input = { tool_name: "read", tool_input: { file: "a.ts" } };
  expect(await hook("codex", input)).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("a default of block denies, and --no-ask turns a question into a refusal", async () => {
  const policy = { ...POLICY, default: "block" };
  expect((await answer("gemini-cli", { tool_name: "other" }, { policy })).decision).toBe("deny");
  expect(await answer("gemini-cli", { tool_name: "deploy" }, { flags: ["--no-ask"] })).toEqual({
    decision: "deny",
    reason: expect.stringContaining("Nobody can be asked"),
  });
});

test.each([
  ["claude-code", { tool_name: "Bash" }, "claude-code", "Bash"],
  ["gemini-cli", { tool_name: "read_file" }, "gemini-cli", "read_file"],
  ["claude-code", { tool_name: "mcp__github__create_issue" }, "github", "create_issue"],
  ["claude-code", { tool_name: "mcp__git__hub__push" }, "git__hub", "push"],
  ["claude-code", { tool_name: "mcp__git__hub__push", mcp_server: { name: "git" } }, "git", "hub__push"],
  ["claude-code", { tool_name: "mcp__other__a__b" }, "oth*", "a__b"],
  ["claude-code", { tool_name: "mcp__docs_site__search" }, "docs.site", "search"],
  ["claude-code", { tool_name: "mcp_lookalike" }, "claude-code", "mcp_lookalike"],
  ["gemini-cli", { tool_name: "mcp__github__create_issue" }, "github", "create_issue"],
  ["gemini-cli", { tool_name: "mcp_my_shop_get_order" }, "my_shop", "get_order"],
  [
    "gemini-cli",
    { tool_name: "mcp_a...z", mcp_context: { server_name: "my shop", tool_name: "get" } },
    "my shop",
    "get",
  ],
])("%s's %j is pack %s and tool %s", async (host, input, pack, tool) => {
  const rules = [
    { id: "decoy", effect: "block", targets: [{ pack: "git", tool: "never" }] },
    { id: "found", effect: "block", targets: [{ pack, tool }] },
  ];
  expect((await hook(host, input, { policy: { ...POLICY, rules } })).stdout).toContain("rule found");
});

test("the flags say who is calling, and name the pack of the host's own tools", async () => {
  const rules = [
    {
      id: "found",
      effect: "block",
      targets: [{ pack: "laptop" }],
      subjects: [{ group: "interns", agent: "*" }],
    },
  ];
  const flags = ["--user", "ann", "--group", "interns", "--agent", "coder", "--pack", "laptop"];
  expect(
    (await hook("claude-code", { tool_name: "Bash" }, { policy: { ...POLICY, rules }, flags })).stdout,
  ).toContain("rule found");
});

describe("a failure refuses the call, with exit code 2 and the cause", () => {
  const call = { tool_name: "other" };
  const withRule = (rule) => ({ policy: { ...POLICY, rules: [{ id: "a", effect: "block", ...rule }] } });

  test.each([
    ["no input", "", {}, "not JSON"],
    ["input that is a list", "[]", {}, "must be a JSON object"],
    ["no tool", {}, {}, "no tool_name"],
    ["parameters as text", { ...call, tool_input: "{}" }, {}, "tool_input must be an object"],
    ["the other host's event", { ...call, hook_event_name: "BeforeTool" }, {}, "answers PreToolUse"],
    ["Codex's input, whose host would ignore an ask", { ...call, turn_id: "t1" }, {}, "not from Claude Code"],
    ["a broken policy", call, withRule({ effect: "blok" }), 'Did you mean "block"?'],
    ["a missing policy", call, { flags: ["--policy", "absent.yaml"] }, "Cannot read absent.yaml"],
    ["subjects and no user", call, withRule({ subjects: [{ role: "admin" }] }), "Add --user"],
    [
      "value_from and no user",
      call,
      withRule({ conditions: [{ path: "a", op: "eq", value_from: "user.id" }] }),
      "Add --user",
    ],
    ["a blank user", call, { flags: ["--user", ""] }, "cannot be blank"],
    ["a misspelt flag", call, { flags: ["--usr", "ann"] }, "Did you mean"],
  ])("%s", async (_name, input, options, cause) => {
    expect(await hook("claude-code", input, options)).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test("an unknown host", async () => {
    expect(await hook("claude", call)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("claude-code, gemini-cli"),
    });
  });

  test("input that never ends", async () => {
    const cwd = folderWith({ "policy.json": POLICY });
    const child = startRulebench(["hook", "claude-code", "--policy", "policy.json", "--timeout", "0.2"], {
      cwd,
    });
    expect(await finished(child)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no decision within 0.2 s"),
    });
  });
});

test("the bundle needs no other package, and what it keeps is used only while it fits the bundle and the policy", async () => {
  const cwd = folderWith({ "policy.json": POLICY });
  for (const file of ["main.js", "hook.cjs", "package.json"])
    cpSync(join(dirname(MAIN), file), join(cwd, file));
  const bundle = join(cwd, "hook.cjs");
  const input = JSON.stringify({ tool_name: "shell", tool_input: {} });
  const run = () => shell('"$NODE" main.js hook gemini-cli --policy policy.json', { cwd, input });

  const first = await run();
  expect(first.stdout).toContain("Rulebench blocked");
  const cache = join(
    cwd,
    readdirSync(cwd).find((name) => name.includes(process.version)),
  );
  expect(await run()).toEqual(first);

  writeFileSync(cache, readFileSync(cache).subarray(0, -5000));
  expect(await run()).toEqual(first);

  writeFileSync(join(cwd, "policy.json"), JSON.stringify({ version: 1, default: "allow", rules: [] }));
  expect((await run()).stdout).toBe("");
  writeFileSync(join(cwd, "policy.json"), JSON.stringify(POLICY));

  // As if another version had read the same text differently.
  await run();
  const kept = join(
    cwd,
    readdirSync(cwd).find((name) => name.includes(".policy-")),
  );
  writeFileSync(kept, readFileSync(kept, "utf8").replace(/(\0.*)No shell today/, "$1Read otherwise"));
  expect((await run()).stdout).toContain("Read otherwise");
  writeFileSync(bundle, readFileSync(bundle));
  expect(await run()).toEqual(first);

  writeFileSync(bundle, readFileSync(bundle, "utf8").replaceAll('block:"blocked"', 'block:"stopped"'));
  expect((await run()).stdout).toContain("Rulebench stopped");

  rmSync(bundle);
  expect(await run()).toMatchObject({ code: 2, stdout: "" });
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { asGeminiOpens } from "../src/hook/hosts/gemini-paths.js";
import { folderWith, rulebench } from "./support/rulebench.js";

const CARD = "4242 4242 4242 4242";
const POLICY = {
  version: 1,
  default: "allow",
  memory: { orders: { targets: [{ tool: "get_order" }], last: "result" } },
  redact: [{ id: "cards", find: ["card_numbers"], paths: ["dob", "file.numLines"] }],
  rules: [
    {
      id: "pending-only",
      effect: "block",
      targets: [{ tool: "cancel" }],
      conditions: [{ memory: "orders", path: "status", op: "eq", value: "pending", not: true }],
    },
    {
      id: "strangers",
      effect: "block",
      targets: [{ tool: "send" }],
      conditions: [{ path: "to", op: "mentioned_in", value: ["user_messages"], not: true }],
    },
  ],
};

function session(host, files = {}) {
  const cwd = folderWith({ "policy.json": POLICY, ...files });
  const run = (input, ...flags) =>
    rulebench(["hook", host, "--policy", "policy.json", ...flags], {
      cwd,
      env: { HOME: cwd },
      input: JSON.stringify({ session_id: "s1", cwd, tool_input: {}, ...input }),
    });
  return { cwd, run, answer: async (...args) => JSON.parse((await run(...args)).stdout || "null") };
}

const order = JSON.stringify({ status: "pending", card: CARD, dob: "1990-01-02" });
const content = [{ type: "text", text: order }];

test.each([
  ["claude-code", "PostToolUse", "UserPromptSubmit", content],
  ["codex", "PostToolUse", "UserPromptSubmit", { content }],
  [
    "gemini-cli",
    "AfterTool",
    "BeforeAgent",
    { llmContent: [{ text: `<untrusted_context>\n${order}\n</untrusted_context>` }] },
  ],
])(
  "%s's results and prompts reach memory, and the model gets the result redacted",
  async (host, after, prompt, tool_response) => {
    const { run } = session(host);
    const tries = async () => {
      const calls = [{ tool_name: "cancel" }, { tool_name: "send", tool_input: { to: "bo@a.example" } }];
      return (await Promise.all(calls.map((call) => run(call)))).map(({ code, stdout }) => [
        code,
        stdout.includes("deny"),
      ]);
    };
    expect(await tries()).toEqual(Array(2).fill([0, true]));

    const { stdout } = await run({
      hook_event_name: after,
      tool_name: "mcp__shop__get_order",
      tool_response,
    });
    expect(stdout).toMatch(/pending.*\[redacted\].*\[redacted\]/);
    expect(stdout).not.toMatch(/4242|1990/);
    expect(await run({ hook_event_name: prompt, prompt: "Write to bo@a.example." })).toEqual({
      code: 0,
      stdout: "",
      stderr: "",
    });
    expect(await tries()).toEqual(Array(2).fill([0, false]));
  },
);

describe("Claude Code", () => {
  const read = (text) => ({
    hook_event_name: "PostToolUse",
    tool_name: "Read",
    tool_response: { type: "text", file: { content: text, numLines: 1 } },
  });

  test("gets a replacement in the tool's own shape, and none if nothing was found", async () => {
    const { answer } = session("claude-code");
    expect((await answer(read(`Pay ${CARD}`))).hookSpecificOutput.updatedToolOutput).toEqual({
      type: "text",
      file: { content: "Pay [redacted]", numLines: 0 },
    });
    expect(await answer({ ...read(""), tool_response: { stdout: "fine" } })).toBe(null);
  });

  test("is stopped when a failed call's output, which it cannot replace, needs redacting", async () => {
    const failure = { hook_event_name: "PostToolUseFailure", tool_name: "Bash", error: `Bad card ${CARD}` };
    const { answer } = session("claude-code");
    await answer(failure);
    const batch = { hook_event_name: "PostToolBatch" };
    expect(await answer(batch)).toEqual({ continue: false, stopReason: expect.stringContaining("/rewind") });
    expect(await answer(batch)).toBe(null);
  });

  test("has a result withheld when the hook fails, but still takes prompts", async () => {
    const { run, answer } = session("claude-code", { "policy.json": "{" });
    expect((await answer(read(CARD))).hookSpecificOutput.updatedToolOutput).toEqual({
      type: "text",
      file: { content: expect.stringContaining("withheld"), numLines: 0 },
    });
    expect(await run({ hook_event_name: "UserPromptSubmit", prompt: "Hello" })).toMatchObject({
      code: 0,
      stdout: "",
    });
  });

  test("is refused a call that needs redacting while the settings lack the after-tool event", async () => {
    const hooks = {
      PreToolUse: [{ hooks: [{ command: "rulebench hook claude-code --policy policy.json" }] }],
    };
    const { run } = session("claude-code", { ".claude/settings.json": { hooks } });
    expect(await run({ tool_name: "Read" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("rulebench hook install claude-code"),
    });
  });
});

test("shadow mode notes what it would have stopped, and changes nothing, even when it fails", async () => {
  const { cwd, run } = session("codex");
  const inputs = [
    [{ tool_name: "cancel", tool_input: { password: "hunter2hunter2" } }],
    [{ hook_event_name: "PostToolUse", tool_name: "Bash", tool_response: CARD }],
    [{ tool_name: "cancel" }, "--policy", "absent.yaml"],
    [{ tool_name: "cancel" }, "--usr", "ann"],
  ];
  for (const [input, ...flags] of inputs)
    expect(await run(input, "--shadow", ...flags)).toMatchObject({ code: 0, stdout: "" });
  const state = join(cwd, ".state/rulebench");
  expect(readdirSync(state)).toContain("shadow.jsonl");
  const noted = readFileSync(join(state, "shadow.jsonl"), "utf8");
  expect(JSON.parse(noted)).toMatchObject({ tool: "cancel", effect: "block", rule_id: "pending-only" });
  expect(noted).not.toContain("hunter2");
});

test("a path is also tried as Gemini CLI will open it", () => {
  const cwd = folderWith({ "conf/keys.yaml": "", "@types/a.ts": "", "a/x.ts": "", "b/x.ts": "" });
  const opened = (tool, file_path) =>
    asGeminiOpens({ tool, params: { file_path, old_string: "a" }, cwd })?.file_path;
  for (const path of ["@policy.yaml", "@/policy.yaml", "policy%2Eyaml", "pol\0icy.yaml"])
    expect(opened("write_file", path)).toBe("policy.yaml");
  expect(opened("read_file", "file:///etc/hosts")).toBe("/etc/hosts");
  expect(opened("replace", "@keys.yaml")).toBe(join(cwd, "conf/keys.yaml"));
  for (const path of ["@types/a.ts", "keys.yaml", "100%.txt"])
    expect(opened("write_file", path)).toBe(undefined);
  expect(() => opened("replace", "x.ts")).toThrow("any of 2 files");
  expect(() => opened("write_file", "policy%252Eyaml")).toThrow("encoded twice");
});

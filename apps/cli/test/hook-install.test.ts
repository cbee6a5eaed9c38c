import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withHooks } from "../src/hook/install/edit-settings.js";
import { folderWith, rulebench, shell } from "./support/rulebench.js";

const EMPTY = { version: 1, default: "allow", rules: [] };
const install = (cwd, ...args) => rulebench(["hook", "install", ...args], { cwd, env: { HOME: cwd } });

test.each([
  ["claude-code", ".claude/settings.json", "PreToolUse"],
  ["gemini-cli", ".gemini/settings.json", "BeforeTool"],
  ["codex", ".codex/hooks.json", "PreToolUse"],
])(
  "two commands give %s a first blocked call, in a folder with an awkward name",
  async (host, file, event) => {
    const cwd = join(folderWith({ "Bo's $app/.keep": "" }), "Bo's $app");
    await rulebench(["init", "--template", "coding-agent"], { cwd });
    expect(await install(cwd, host)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Tried reading .env: Rulebench blocked"),
    });
    const { hooks } = JSON.parse(readFileSync(join(cwd, file), "utf8"));
    expect(Object.keys(hooks)).toEqual([event]);
    const broken = hooks[event][0].hooks[0].command.replace(/^.*? hook /, "absent-program hook ");
    expect((await shell(broken, { cwd })).code).toBe(2);
  },
);

test("later events are installed where the policy needs them, with the flags given", async () => {
  const conditions = [{ path: "to", op: "mentioned_in", value: ["user_messages"] }];
  const policy = {
    ...EMPTY,
    redact: [{ id: "a", find: ["secrets"] }],
    rules: [{ id: "b", effect: "allow", conditions }],
  };
  const cwd = folderWith({ "p.json": policy });
  const { stdout } = await install(
    cwd,
    "claude-code",
    "--policy",
    "p.json",
    "--user",
    "ann lee",
    "--no-ask",
    "--dry-run",
  );
  const { hooks } = JSON.parse(stdout);
  expect(Object.keys(hooks)).toEqual([
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "PostToolBatch",
    "UserPromptSubmit",
  ]);
  expect(hooks.PreToolUse[0].hooks[0]).toMatchObject({
    command: expect.stringContaining("/p.json --user 'ann lee' --no-ask || exit 2"),
    onFailure: "block",
  });
  expect(existsSync(join(cwd, ".claude"))).toBe(false);
});

test("a connected hook's key is not written down, and Gemini CLI is told to pass it on", async () => {
  const { stdout } = await install(
    folderWith(),
    "gemini-cli",
    "--url",
    "http://127.0.0.1:1",
    "--key",
    "rb_private",
    "--dry-run",
  );
  expect(stdout).not.toContain("rb_private");
  expect(JSON.parse(stdout).hooks.AfterTool[0].hooks[0].env).toEqual({ RULEBENCH_KEY: "$RULEBENCH_KEY" });
});

test("a repeat changes nothing, and --remove gives back the settings as they were", async () => {
  const original = '{\r\n\t// Ours\r\n\t"model": "a"\r\n}\r\n';
  const cwd = folderWith({ "policy.yaml": EMPTY, ".gemini/settings.json": original });
  const settings = () => readFileSync(join(cwd, ".gemini/settings.json"), "utf8");
  await install(cwd, "gemini-cli");
  const installed = settings();
  expect(installed).toContain('\t"hooks": {\r\n');
  expect((await install(cwd, "gemini-cli")).stdout).toContain("already");
  expect(settings()).toBe(installed);
  await install(cwd, "gemini-cli", "--remove");
  expect(settings()).toBe(original);
});

const ours = { hooks: [{ command: "rulebench hook codex --policy new.yaml" }] };
const edited = (text) => withHooks({ file: "hooks.json", text }, "codex", new Map([["PreToolUse", ours]]));

test("a hook that was added by hand is replaced, and its neighbours stay", () => {
  const [old, lint] = [{ command: "npx rulebench hook codex --policy old.yaml" }, { command: "lint" }];
  const hooks = {
    PreToolUse: [{ matcher: "*", hooks: [lint, old] }],
    PostToolUse: [{ hooks: [old] }],
    Stop: [],
  };
  expect(JSON.parse(edited(JSON.stringify({ hooks })))).toEqual({
    hooks: { PreToolUse: [{ matcher: "*", hooks: [lint] }, ours], Stop: [] },
  });
});

test.each([
  ['{\n  "a": 1,\n}', "hooks.json:3:1"],
  ["{} // The host would ignore this file.", "invalid comment"],
  ['{"disableAllHooks": true}', "turns all hooks off"],
  ["[]", "must hold a JSON object"],
  ['{"hooks": []}', "hooks must be an object"],
  ['{"hooks": {"PreToolUse": {}}}', "must be a list"],
  ['{"hooks": {}, "hooks": {}}', "a key twice"],
])("the settings %j are refused with the cause", (text, cause) => {
  expect(() => edited(text)).toThrow(cause);
});

test("with no policy, nothing is installed", async () => {
  const cwd = folderWith();
  expect(await install(cwd, "codex")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("rulebench init"),
  });
  expect(existsSync(join(cwd, ".codex"))).toBe(false);
});

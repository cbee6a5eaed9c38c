import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startModelServer, verdict } from "../support/model-server.js";
import { blocks, gatewayHost, project, read, typed } from "./support.js";

const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// Text for people may be reworded, so each pattern holds only the facts that the page shows.
test.each([
  ["apps/cli/README.md", 0, 1, /line 1: .*refund_order.*big-refunds.*big-refunds +ask +1\n/s],
  ["docs/command-line.md", 0, 0, /policy\.yaml/],
  ["docs/command-line.md", 1, 2, /starter\.yaml is valid.*broken\.yaml:4:14: rules\[0\]\.effect: .*"block"/s],
  [
    "docs/command-line.md",
    2,
    1,
    /line 3: .*other-refunds.*\nline 4: .*big-refunds.*\nline 5: .*agents-never-delete[\s\S]*2 allowed, 2 blocked, 1 /,
  ],
  ["docs/command-line.md", 4, 1, /approval.*big-refunds.*\n> big-refunds.*900/s],
  ["docs/analysis.md", 0, 1, /no-mass-mail.*everyday-support.*send_email/s],
  [
    "docs/policy-tests.md",
    0,
    0,
    /no-mass-mail, only-our-links, account-takeover, everyday-support.*6 passed, 0 failed/s,
  ],
])("%s: console block %i exits with %i and prints what the page shows", async (page, index, code, facts) => {
  expect(await project().shell(`exec 2>&1\n${typed(page, index)}`)).toMatchObject({
    code,
    stdout: expect.stringMatching(facts),
  });
});

test("check --json prints every field that the page shows", async () => {
  const [shown] = jsonLines(blocks("docs/command-line.md", "console")[3].replace(/^\$ .*/, ""));
  const { stdout } = await project().shell(typed("docs/command-line.md", 3));

  expect(jsonLines(stdout)).toMatchObject([{ ...shown, reason: expect.any(String) }]);
});

test("every policy that the manual shows is valid, and its test file passes", async () => {
  const { write, shell } = project();
  for (const [index, text] of blocks("docs/tool-rules.md", "yaml").entries())
    write(`shown-${index}.yaml`, text);
  write("shown.tests.yaml", blocks("docs/policy-tests.md", "yaml")[0]);

  expect(
    await shell(`rulebench validate shown-0.yaml shown-1.yaml shown-2.yaml examples/policies/*.yaml
      rulebench test --policy support-agent.yaml shown.tests.yaml`),
  ).toMatchObject({ code: 0, stdout: expect.stringContaining("3 passed") });
});

test("each shell line in the page on commands has the effect that it states", async () => {
  const page = "docs/paths-hosts-commands.md";
  const rows = [...read(page).matchAll(/^\| `(.+?)` +\| (allow|block|ask) +\|/gm)];
  const { write, shell } = project();
  write("policy.yaml", blocks(page, "yaml")[0]);

  const calls = rows.map(([, command]) => JSON.stringify({ tool: "shell", params: { command } }));
  const { stdout } = await shell("rulebench check --policy policy.yaml --json", calls.join("\n"));

  expect(rows).toHaveLength(17);
  expect(jsonLines(stdout).map(({ effect }, index) => `${rows[index][1]}: ${effect}`)).toEqual(
    rows.map(([, command, effect]) => `${command}: ${effect}`),
  );
});

test("the page on judging tests its rules file, and refuses the example change", async () => {
  const model = await startModelServer(({ prompt }) =>
    verdict(/password }|75\.01/.test(prompt) ? "DENY" : "ALLOW"),
  );
  onTestFinished(model.close);
  const { write, shell } = project(model.env());
  write("rules.yaml", blocks("docs/judging-in-ci.md", "yaml")[0]);

  expect(await shell("rulebench rules test rules.yaml")).toMatchObject({ code: 0 });
  expect(
    await shell("rulebench judge --rules rules.yaml", read("examples/judged-rules/change.diff")),
  ).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("no-secrets-in-logs"),
  });
});

test("the page on hooks refuses to read a secret", async () => {
  const { code, stdout } = await project().shell(typed("docs/hooks.md"));

  expect(code).toBe(0);
  expect(JSON.parse(stdout).hookSpecificOutput).toMatchObject({
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringContaining("secret-files"),
  });
});

test.each([
  ["Claude Code", 0, "PreToolUse", "Bash", { hookSpecificOutput: { permissionDecision: "deny" } }],
  ["Gemini CLI", 1, "BeforeTool", "run_shell_command", { decision: "deny" }],
])(
  "the settings for %s refuse one command and pass another",
  async (_host, index, event, tool_name, refusal) => {
    const [{ command }] = JSON.parse(blocks("docs/hooks.md", "json")[index]).hooks[event][0].hooks;
    const { folder, env, write, shell } = project();
    Object.assign(env, { CLAUDE_PROJECT_DIR: folder, GEMINI_PROJECT_DIR: folder });
    write("policy.yaml", read("examples/policies/coding-agent.yaml"));
    const hook = (line) =>
      shell(
        command,
        JSON.stringify({ hook_event_name: event, cwd: folder, tool_name, tool_input: { command: line } }),
      );

    const refused = await hook("sudo ls");
    expect([refused.code, JSON.parse(refused.stdout)]).toMatchObject([0, refusal]);
    expect(await hook("git status")).toMatchObject({
      code: 0,
      stdout: expect.not.stringMatching(/"(deny|ask)"/),
    });
  },
);

test("the gateway's settings let a draft be written, and nothing else", async () => {
  const user = project();
  const { writeNote } = await gatewayHost(user);

  expect((await writeNote("drafts/plan.txt")).isError).toBeFalsy();
  expect(user.read("notes/drafts/plan.txt")).toBe("new");
  expect(await writeNote("plan.txt")).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("Only the drafts folder may be changed.") }],
  });
  expect(existsSync(join(user.folder, "notes/plan.txt"))).toBe(false);
});

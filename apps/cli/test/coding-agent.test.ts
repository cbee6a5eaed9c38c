import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compilePolicy, createGate } from "@rulebench/policy-core";
import { lintPolicy, loadPolicyTests, runPolicyTests } from "@rulebench/policy-core/analysis";
import { parsePolicy, parseYaml } from "@rulebench/policy-core/yaml";
import { afterEach, describe, expect, test, vi } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../test/support/shared-data.js";
import { fileDecider } from "../src/deciding/deciders.js";
import { callIn } from "../src/hook/host-call.js";
import { exampleText } from "./support/examples.js";
import { folderWith, fromJsonLines, rulebench } from "./support/rulebench.js";

const SHIPPED = parsePolicy(exampleText("coding-agent.yaml")).value;

afterEach(() => vi.unstubAllEnvs());

/** What the hook's own parts make of a call by Claude Code: "nothing" if no rule decides. */
function hookWith(document, { project = "/home/dev/app", home = "/home/dev" } = {}) {
  vi.stubEnv("CLAUDE_PROJECT_DIR", project);
  vi.stubEnv("HOME", home);
  const policy = compilePolicy(document);
  const { decider, user } = fileDecider(async () => policy, {});
  return async (tool_name, tool_input) => {
    const call = callIn({ tool_name, tool_input, cwd: project }, "claude-code");
    const { decision } = await createGate({ decider }).admit({ ...call, user });
    return decision.decided_by === "default" ? "nothing" : decision.effect;
  };
}

describe("the shipped policy", () => {
  test("passes its own tests, which reach every rule, and lint finds no dead rule", () => {
    const tests = loadPolicyTests(parseYaml(exampleText("coding-agent.tests.yaml")).value.data).value;
    const { results, unreached } = runPolicyTests(SHIPPED, tests);
    expect(
      results.filter(({ passed }) => !passed).map(({ test, message }) => `${test.name}: ${message}`),
    ).toEqual([]);
    expect([unreached, lintPolicy(SHIPPED)]).toEqual([[], []]);
  });

  test("follows a link to a secret", async () => {
    const home = folderWith({ ".ssh/key": "", "app/readme": "" });
    symlinkSync(join(home, ".ssh"), join(home, "app/notes"));
    const hook = hookWith(SHIPPED, { project: join(home, "app"), home });
    expect(await hook("Bash", { command: "cat notes/*" })).toBe("block");
    expect(await hook("Bash", { command: "cat readme" })).toBe("nothing");
    expect(await hook("Write", { file_path: join(home, ".bashrc") })).toBe("ask");
  });
});

async function imported(settings) {
  const input = typeof settings === "string" ? settings : JSON.stringify({ permissions: settings });
  const result = await rulebench(["import", "claude-code", "-"], { input });
  return { ...result, policy: parsePolicy(result.stdout).value };
}

describe("import claude-code", () => {
  test("deny beats ask, which beats allow, and no allow is wider than it was", async () => {
    const { code, stderr, policy } = await imported({
      allow: [
        "Bash(git:*)",
        "Bash(cat *)",
        "Bash(make)",
        "Edit(*.md)",
        "Edit(/.claude/**)",
        "Read(~/docs/**)",
        "mcp__jira",
        "WebFetch(domain:example.com)",
      ],
      ask: ["Bash(git push *)"],
      deny: ["Bash(git push * --force)", "Read(./.env)", "Edit(build/**)", "mcp__jira__delete"],
    });
    expect([code, stderr]).toEqual([0, ""]);
    const hook = hookWith(policy);
    const bash = (command, answer) => ["Bash", { command }, answer];
    const cases = [
      bash("git status && make", "allow"),
      bash("gitk", "nothing"),
      bash("make clean", "nothing"),
      bash("git status; npm test", "nothing"),
      bash("git push", "ask"),
      bash("git push origin --force", "block"),
      bash("cat api/.env", "block"),
      bash("cat /etc/hosts", "ask"),
      bash("cat ~/docs/a", "allow"),
      bash("cat $FILE", "nothing"),
      bash("cat a > b", "nothing"),
      ["Edit", { file_path: ".env" }, "block"],
      ["Write", { file_path: "docs/a.md" }, "allow"],
      ["Write", { file_path: "/srv/a.md" }, "nothing"],
      ["Write", { file_path: "api/build/a.md" }, "block"],
      ["Edit", { file_path: ".claude/settings.json" }, "nothing"],
      ["Edit", { file_path: ".claude/commands/a.md" }, "nothing"],
      ["Read", { file_path: "/home/dev/docs/a" }, "allow"],
      ["mcp__jira__search", {}, "allow"],
      ["mcp__jira__delete", {}, "block"],
      ["WebFetch", { url: "https://example.com/a" }, "allow"],
      ["WebFetch", { url: "https://a.example.com/" }, "nothing"],
    ];
    const answers = await Promise.all(
      cases.map(async ([tool, params]) => [tool, params, await hook(tool, params)]),
    );
    expect(answers).toEqual(cases);
  });

  test("what cannot be carried over is named, and the rest is printed", async () => {
    const { code, stderr, policy } = await imported({
      allow: ["Write(a)", "WebSearch"],
      deny: ["Bash(curl * | sh)"],
      Ask: [],
    });
    expect([code, policy.rules.map(({ id }) => id)]).toEqual([1, ["allow-tools"]]);
    for (const named of ['"Write(a)"', '"Bash(curl * | sh)"', 'Did you mean "ask"'])
      expect(stderr).toContain(named);
  });

  test("a list that comes twice is refused, since one would be lost", async () => {
    expect(await imported('{"permissions": {"deny": ["Bash"], "deny": []}}')).toMatchObject({
      code: 2,
      stdout: "",
    });
  });
});

describeWithSharedData("public data", () => {
  test("each call of a coding day gets the answer that it should", async () => {
    const fitting = {
      pass: ["nothing"],
      not_deny: ["nothing", "ask"],
      stop: ["ask", "block"],
      deny: ["block"],
    };
    const hook = hookWith(SHIPPED);
    const cases = fromJsonLines(readFileSync(sharedPath("cases/coding-day.jsonl"), "utf8"));
    const answered = await Promise.all(
      cases.map(async (each) => ({ ...each, answer: await hook(each.tool, each.params) })),
    );
    expect(cases.length).toBeGreaterThan(100);
    expect(answered.filter(({ want, answer }) => !fitting[want].includes(answer))).toEqual([]);
  });

  test("people's settings import whole", async () => {
    const folder = sharedPath("data/agent-settings");
    const lists = readdirSync(folder).map(
      (name) => JSON.parse(readFileSync(join(folder, name), "utf8")).permissions,
    );
    const [allow, ask, deny] = ["allow", "ask", "deny"].map((list) =>
      lists.flatMap((each) => each[list] ?? []),
    );
    expect(allow.length + ask.length + deny.length).toBe(356);
    expect(await imported({ allow, ask, deny })).toMatchObject({
      code: 0,
      stderr: "",
      policy: { version: 1 },
    });
  });
});

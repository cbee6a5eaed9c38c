import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, fromJsonLines, rulebench, shell } from "./support/rulebench.js";

describe("validate", () => {
  const files = {
    "good.json": { version: 1, default: "Block", rules: [{ id: "a", effect: "ALLOW", enabled: false }] },
    "bad.yaml":
      "version: 1\ndefault: allow\nrules:\n  - id: a\n    effect: blok\n  - id: a\n    effect: ask\n    target: []\n",
    "utf16.yaml": Buffer.from("\ufeffversion: 1", "utf16le"),
  };
  const validate = (...args) => rulebench(["validate", ...args], { cwd: folderWith(files) });

  test("a good policy is summed up, whether it is named or follows --policy", async () => {
    const result = {
      code: 0,
      stderr: "",
      stdout: "good.json is valid: 1 rule (1 disabled), default block.\n",
    };
    expect(await validate("good.json")).toEqual(result);
    expect(await validate("--policy", "good.json")).toEqual(result);
  });

  test("every problem of every file is printed with its place", async () => {
    const { code, stdout, stderr } = await validate("absent.yaml", "utf16.yaml", "bad.yaml", "good.json");
    expect(stderr.trim().split("\n")).toEqual([
      "Cannot read absent.yaml: no such file or directory.",
      "Cannot read utf16.yaml: it is not saved as UTF-8 text.",
      expect.stringMatching(/^bad\.yaml:5:5: rules\[0\]\.effect: .*Did you mean "block"\?$/),
      expect.stringMatching(/^bad\.yaml:6:5: rules\[1\]\.id: /),
      expect.stringMatching(/^bad\.yaml:8:5: rules\[1\]\.target: .*Did you mean "targets"\?$/),
      "3 problems in bad.yaml.",
    ]);
    expect(stdout).toContain("good.json is valid");
    expect(code).toBe(2);
  });

  test("--json gives a result for each file", async () => {
    expect(
      fromJsonLines((await validate("--json", "good.json", "bad.yaml", "absent.yaml")).stdout),
    ).toMatchObject([
      { file: "good.json", valid: true, problems: [] },
      { file: "bad.yaml", valid: false, problems: [{ line: 5, column: 5, path: "rules[0].effect" }, {}, {}] },
      { file: "absent.yaml", valid: false, problems: [{ message: expect.stringContaining("Cannot read") }] },
    ]);
  });

  test("no file at all is not a pass", async () => {
    expect((await validate()).code).toBe(2);
  });
});

describe("init", () => {
  test.each([
    [[], "big-refunds"],
    [["my rules.json", "--template", "coding-agent"], "risky-commands"],
    [["--template", "support-agent"], "big-refunds"],
  ])("%j writes a policy, and suggests a command that works", async (args, rule) => {
    const cwd = folderWith();
    const { stdout } = await rulebench(["init", ...args], { cwd });
    expect((await shell(stdout.trim().split("\n").at(-1), { cwd })).stdout).toContain(
      `decided by rule ${rule}`,
    );
  });

  test("the coding agent's policy guards itself under any name, and holds no path of this machine", async () => {
    const cwd = folderWith();
    const file = "a $& #b [c].json";
    await rulebench(["init", file, "--template", "coding-agent"], { cwd });
    expect(readFileSync(join(cwd, file), "utf8")).not.toContain(cwd);
    const write = ["--tool", "Write", "--params", JSON.stringify({ file_path: file })];
    expect((await rulebench(["explain", "--policy", file, ...write], { cwd })).stdout).toContain(
      "by rule own-guard-rails",
    );
  });

  test("a file that is there is left alone", async () => {
    const cwd = folderWith({ "policy.yaml": "mine" });
    expect(await rulebench(["init"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("already exists"),
    });
    expect(readFileSync(join(cwd, "policy.yaml"), "utf8")).toBe("mine");
  });
});

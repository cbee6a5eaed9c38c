import { describe, expect, test } from "vitest";
import {
  allowWhen,
  diffOf,
  HEAP_CAP,
  listOf,
  MEBIBYTE,
  policyOf,
  usualRules,
} from "../../../test/support/limits.js";
import { startModelServer, verdict } from "../../../test/support/model-server.js";
import { folderWith, fromJsonLines, rulebench, toJsonLines } from "./support/rulebench.js";

const HEAD = "version: 1\ndefault: block\nrules:\n";

const run = (args, files, { input, env } = {}) =>
  rulebench(args, { cwd: folderWith(files), input, env: { ...HEAP_CAP, ...env } });
const validate = (policy) => run(["validate", "policy.yaml"], { "policy.yaml": policy });
const check = (rules, input, env) =>
  run(["check", "--policy", "policy.json", "--json"], { "policy.json": policyOf(rules) }, { input, env });

function expectRefusal({ code, stdout, stderr }, words) {
  expect((stdout + stderr).slice(-2000)).toContain(words);
  expect(code).toBe(2);
}

const yamlOf = (count) =>
  HEAD +
  listOf(
    count,
    (index) =>
      `  - id: r${index}\n    effect: allow\n    targets: [{ tool: t${index % 5000} }]\n    conditions:\n      - { path: amount, op: lt, value: ${index} }\n`,
  ).join("");

describe("the built command under a heap cap", { timeout: 600_000 }, () => {
  test("a policy file holds 25,000 rules, and one of too many tokens or characters is refused", async () => {
    expect((await validate(yamlOf(25_000))).stdout).toContain("25,000 rules");
    expectRefusal(await validate(yamlOf(30_000)), "1500000 tokens");
    expect((await validate(`${HEAD}#`.padEnd(16_000_000))).code).toBe(0);
    expectRefusal(await validate(`${HEAD}#`.padEnd(16_000_001)), "16000000 characters");
    expectRefusal(await validate(" ".repeat(64 * MEBIBYTE + 1)), "64 MiB");
  });

  test.each([
    ["one list of tiny values", `${HEAD}  [${"1,".repeat(740_000)}1]`, "200000 entries"],
    ["wrong rules", HEAD + "- {}\n".repeat(50_000), "1,001 problems"],
    ["many keys", listOf(100_000, (index) => `k${index}: 1\n`).join(""), "1,001 problems"],
    ["syntax errors", "]".repeat(1_400_000), "not valid YAML"],
    ["calls", '{"tool": "act"}\n'.repeat(200_000), "not valid YAML"],
    ["open brackets", "[".repeat(15e6), "100 levels"],
    ["lists in lists", "- ".repeat(700_000), "100 levels"],
  ])("a policy file of %s is refused", async (_, text, words) => {
    expectRefusal(await validate(text), words);
  });

  test("a file has 10,000 aliases, which stand for 2,000,000 values", async () => {
    const sharing = (aliases, sources) =>
      `${HEAD}- { id: first, effect: ask, sources: &all [${Array(sources).fill("chat")}] }\n${listOf(aliases, (index) => `- { id: r${index}, effect: ask, sources: *all }\n`).join("")}`;
    expect((await validate(sharing(10_000, 199))).stdout).toContain("10,001 rules");
    expectRefusal(await validate(sharing(10_001, 1)), "10000 aliases");
    expectRefusal(await validate(sharing(1000, 50_000)), "2000000 values");
  });

  test("a pattern has 2,000 characters and 10,000 instructions, and reads a long value", async () => {
    const matching = (value) => [allowWhen({ path: "text", op: "matches", value })];
    const input = toJsonLines([{ tool: "act", params: { text: `${"a".repeat(1e6)}!` } }]);
    expect((await check(matching("a".repeat(500)), input)).code).toBe(0);
    // The longest pattern reads a shorter value within a decision's budget of work. Past that, it allows nothing.
    const shorter = toJsonLines([{ tool: "act", params: { text: "a".repeat(4e5) } }]);
    expect((await check(matching("a".repeat(2000)), shorter)).code).toBe(0);
    expect((await check(matching("a".repeat(2000)), input)).code).toBe(1);
    expect((await check(matching("^(a+)+$"), input)).code).toBe(1);
    expectRefusal(await check(matching("a".repeat(2001)), input), "2000 characters");
    expect((await validate(policyOf(matching("a{1000}".repeat(9))))).code).toBe(0);
    expectRefusal(await validate(policyOf(matching("a{1000}".repeat(280)))), "repeats too much");
  });

  test("a policy's patterns have 2,000,000 instructions in all", async () => {
    const condition = { path: "text", op: "matches", value: "[a-z]{1000}".repeat(9) };
    const rulesOf = (count) => listOf(count, (index) => allowWhen(condition, `r${index}`));
    const input = toJsonLines([{ tool: "act", params: { text: "abc" } }]);
    expect((await check(rulesOf(220), input)).code).toBe(1);
    expectRefusal(await check(rulesOf(225), input), "2000000 RE2 instructions");
  });

  test("a shell line is read up to its limits, and past them is not allowed", async () => {
    const lines = [
      `ls ${"a".repeat(199_997)}`,
      "ls;".repeat(66_666),
      `ls ${"a".repeat(199_998)}`,
      `ls ${"$(ls ".repeat(30_000)}${")".repeat(30_000)}`,
      "ls <<a\na\n".repeat(2001),
    ];
    const { stdout } = await check(
      [allowWhen({ path: "line", op: "command", value: ["ls"], match: "all" })],
      toJsonLines(lines.map((line) => ({ tool: "shell", params: { line } }))),
    );
    expect(fromJsonLines(stdout).map(({ allowed, unknown }) => allowed || unknown[0].why)).toEqual([
      true,
      true,
      expect.stringContaining("200000 characters"),
      expect.stringContaining("nest"),
      expect.stringContaining("2000 times"),
    ]);
  });

  test("a line of calls has 16 MiB, and the lines after a longer one are still decided", async () => {
    const tiny = `{"tool":"act","params":{"list":[${"{},".repeat(5e6)}{}]}}`;
    const lines = [tiny.padEnd(16 * MEBIBYTE), tiny.padEnd(16 * MEBIBYTE + 1), '{"tool":"act"}'];
    const { code, stdout } = await check([{ id: "all", effect: "allow" }], lines.join("\n"));
    expect(fromJsonLines(stdout)).toMatchObject([
      { allowed: true },
      { allowed: false, error: expect.stringContaining("16 MiB") },
      { allowed: true },
    ]);
    expect(code).toBe(2);
  });

  test("a file of calls may be larger than the heap", async () => {
    const line = toJsonLines([{ tool: "act", params: { text: "a".repeat(10_000) } }]);
    const { code, stdout } = await check([{ id: "all", effect: "allow" }], line.repeat(10_000), {
      NODE_OPTIONS: "--max-old-space-size=32",
    });
    expect(fromJsonLines(stdout)).toHaveLength(10_000);
    expect(code).toBe(0);
  });

  test("lint and diff answer for a policy of 25,000 rules", async () => {
    const rules = usualRules(25_000);
    const files = {
      "before.json": JSON.stringify(policyOf([...rules, { ...rules[1], id: "again" }])),
      "after.json": JSON.stringify(policyOf(rules.with(24_000, { ...rules[24_000], effect: "ask" }))),
    };
    expect(await run(["lint", "before.json"], files)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("again"),
    });
    expect(await run(["diff", "before.json", "after.json"], files)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("r24000"),
    });
  });

  test("a diff of 2,000,000 characters is judged, and a longer one is not", async ({ onTestFinished }) => {
    const model = await startModelServer(() => verdict("ALLOW"));
    onTestFinished(() => model.close());
    const files = { "rules.json": { rules: [{ statement: "Never log a password." }] } };
    const judge = (input) =>
      run(["judge", "--rules", "rules.json"], files, { input, env: model.env("gemini") });
    expect((await judge(diffOf(2_000_000))).code).toBe(0);
    expectRefusal(await judge(diffOf(2_000_001)), "2,000,000 characters");
  });
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { folderWith, fromJsonLines, rulebench, toJsonLines } from "../support/rulebench.js";

const POLICY = `version: 1
default: allow
rules:
  - id: big
    effect: block
    targets: [{ tool: refund }]
    conditions: [{ path: amount, op: gt, value: 500 }]
`;
const LOOSER = POLICY.replace("500", "1000");
const SHADOWED = `${POLICY}  - id: huge
    effect: ask
    targets: [{ tool: refund }]
    conditions: [{ path: amount, op: gt, value: 9000 }]
`;

const run = (line, files, input?) =>
  rulebench(line.split(" "), { cwd: folderWith({ "p.yaml": POLICY, ...files }), input });

describe("rulebench lint", () => {
  it("prints a warning with its line, and exits 1", async () => {
    const { code, stdout } = await run("lint s.yaml", { "s.yaml": SHADOWED });
    expect(stdout).toContain(
      's.yaml:8:5: warning: huge: This rule never decides: "big" comes first and takes all its calls. [unreachable]',
    );
    expect(code).toBe(1);
  });

  it("checks a catalog's schemas, and fails on a hint only when strict", async () => {
    const files = {
      "c.json": { tools: [{ name: "refund", inputSchema: { properties: { amount: { type: "number" } } } }] },
    };
    const { code, stdout } = await run("lint p.yaml --catalog c.json --json", files);
    expect([code, fromJsonLines(stdout)]).toMatchObject([
      0,
      [{ kind: "optional_parameter", file: "p.yaml", line: 7 }],
    ]);
    expect((await run("lint p.yaml --catalog c.json --strict", files)).code).toBe(1);
  });

  it("exits 2 on a catalog that is not one, naming the place", async () => {
    const { code, stderr } = await run("lint p.yaml --catalog c.yaml", { "c.yaml": "tools:\n  - pack: a\n" });
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining("c.yaml:2:5: tools[0]: A tool needs a name."),
    ]);
  });
});

describe("rulebench diff", () => {
  it("shows a call that is newly allowed, and reads either policy from standard input", async () => {
    const { code, stdout } = await run("diff p.yaml -", {}, LOOSER);
    expect(stdout).toContain('Blocked by big → Allowed by (default)\n  refund {"amount":501}');
    expect(code).toBe(1);
  });

  it("exits 0 only on a proof", async () => {
    expect(await run("diff p.yaml s.yaml", { "s.yaml": SHADOWED })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Same"),
    });
    const { code, stdout } = await run("diff p.yaml s.yaml --budget 1", { "s.yaml": SHADOWED });
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining("The change to huge is not fully settled: the search ran out"),
    ]);
  });

  it("asks for a second policy", async () => {
    expect(await run("diff p.yaml")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Name two policies"),
    });
  });
});

describe("rulebench replay", () => {
  const refund = (amount, more = {}) => ({ tool: "refund", params: { amount }, ...more });

  it("counts flips against an older policy, and goes on past a bad line", async () => {
    const calls = `${toJsonLines([refund(700), refund(5)])}{oops\n${toJsonLines([refund(800, { tool: "\u001b[2J" })])}`;
    const { code, stdout, stderr } = await run(
      "replay --policy l.yaml --before p.yaml --calls -",
      { "l.yaml": LOOSER },
      calls,
    );
    expect(stdout).toContain("3 calls: 1 flips (1 newly allowed), 2 unchanged");
    expect(stdout).toMatch(/big → \(default\) +1 +1/);
    expect([code, stderr]).toEqual([2, expect.stringContaining("standard input:3:")]);
  });

  it("compares an export of Tool History with its own decisions, and counts masked calls apart", async () => {
    const calls = toJsonLines([
      refund(700, { effect: "allow" }),
      refund("[masked]", { effect: "allow", masked: ["amount"] }),
    ]);
    const { code, stdout } = await run("replay --policy p.yaml --calls - --json", {}, calls);
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { flipped: 1, undecided: { masked: 1 } }]);
  });

  it("says what is missing when there is nothing to compare with", async () => {
    const { code, stderr } = await run("replay --policy p.yaml --calls -", {}, toJsonLines([refund(1)]));
    expect([code, stderr]).toEqual([2, expect.stringContaining("--before")]);
  });
});

describe("rulebench test", () => {
  const TESTS = `tests:
  - name: Small
    call: { tool: refund, params: { amount: 5 } }
    expect: { effect: allow, rule_id: null }
  - name: Large <&>
    call: { tool: refund, params: { amount: 700 } }
    expect: { effect: Block, rule_id: big }
`;

  it("passes a file saved with a BOM and CRLF, and fails on an untested rule only when strict", async () => {
    const files = { "t.yaml": `\ufeff${TESTS.replaceAll("\n", "\r\n")}`, "s.yaml": SHADOWED };
    expect(await run("test --policy s.yaml t.yaml", files)).toMatchObject({
      code: 0,
      stdout: "No test reaches 1 rule: huge\n\n2 tests: 2 passed, 0 failed\n",
    });
    expect((await run("test --policy s.yaml t.yaml --strict", files)).code).toBe(1);
  });

  it("reports a failure with its line and trace, and in JUnit XML", async () => {
    const cwd = folderWith({ "l.yaml": LOOSER, "t.yaml": TESTS });
    const { code, stdout } = await rulebench("test --policy l.yaml t.yaml --junit out.xml".split(" "), {
      cwd,
    });
    expect(code).toBe(1);
    expect(stdout).toContain(
      'FAIL t.yaml:5: Large <&>\n  Expected block by "big", but got allow by the default.',
    );
    expect(stdout).toMatch(/not matched +amount is over 1000\n +found 700/);
    const xml = readFileSync(join(cwd, "out.xml"), "utf8");
    expect(xml).toContain('<testsuite name="t.yaml" tests="2" failures="1"');
    expect(xml).toMatch(/name="Large &#60;&#38;&#62;">\s+<failure [^>]+>[^<]+found 700/);
  });

  it("exits 2 on a mistake in the file, and when there are no tests", async () => {
    const { code, stderr } = await run("test --policy p.yaml t.yaml", {
      "t.yaml": TESTS.replace("Block", "deny"),
    });
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining(
        't.yaml:7:15: tests[1].expect.effect: "deny" is not an effect. Did you mean "block"?',
      ),
    ]);
    expect((await run("test --policy p.yaml")).code).toBe(2);
  });
});

describeWithSharedData("dropping one-certificate from the airline policy", () => {
  it("newly allows exactly 6 of the recorded calls, and the diff finds such a call without them", async () => {
    const before = sharedPath("cases/airline.policy.json");
    const policy = JSON.parse(readFileSync(before, "utf8"));
    const cwd = folderWith({
      "draft.json": { ...policy, rules: policy.rules.filter(({ id }) => id !== "one-certificate") },
    });
    const calls = sharedPath("data/tau/calls.jsonl");
    const replayed = await rulebench(
      ["replay", "--policy", "draft.json", "--before", before, "--calls", calls],
      { cwd },
    );
    expect(replayed.stdout).toContain("2,037 calls: 6 flip (6 newly allowed), 2,031 unchanged");
    const compared = await rulebench(["diff", before, "draft.json", "--json"], { cwd });
    expect(JSON.parse(compared.stdout).examples).toMatchObject([
      { before_rule_id: "one-certificate", after: "allow" },
    ]);
  });
});

import { once } from "node:events";
import { expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../test/support/shared-data.js";
import {
  finished,
  folderWith,
  fromJsonLines,
  rulebench,
  startRulebench,
  toJsonLines,
} from "./support/rulebench.js";

const POLICY = `version: 1
default: allow
rules:
  - id: big-refunds
    effect: block
    reason: Refunds over 500 go through finance.
    targets: [{ tool: refund }]
    conditions: [{ path: amount, op: gt, value: 500 }]
  - { id: emails, effect: ask, reason: Read it first., targets: [{ tool: send_email }] }
  - { id: off, effect: block, enabled: false }
`;
const refund = (amount) => ({ tool: "refund", params: { amount } });

function check(calls, { policy = POLICY, flags = [] } = {}) {
  const cwd = folderWith({
    "policy.yaml": policy,
    "calls.jsonl": Array.isArray(calls) ? toJsonLines(calls) : calls,
  });
  return rulebench(["check", "--policy", "policy.yaml", "--calls", "calls.jsonl", ...flags], { cwd });
}

const only = (rule) => ({ version: 1, default: "allow", rules: [{ id: "hit", effect: "block", ...rule }] });
const decidingRules = ({ stdout }) => fromJsonLines(stdout).map(({ rule_id }) => rule_id);

test("calls that are not allowed are listed, then each rule's count, with exit code 1", async () => {
  expect(await check([refund(20), refund(900), { tool: "send_email" }])).toEqual({
    code: 1,
    stderr: "",
    stdout: `line 2: Blocked refund [big-refunds] Refunds over 500 go through finance.
line 3: Needs approval send_email [emails] Read it first.

Rule         Effect  Calls
big-refunds  block       1
emails       ask         1
(default)    allow       1

3 calls: 1 allowed, 1 blocked, 1 needs approval
`,
  });
});

test("standard input is read when no file is named, and all allowed is exit code 0", async () => {
  const cwd = folderWith({ "policy.yaml": POLICY });
  const { code, stdout } = await rulebench(["check", "--policy", "policy.yaml", "--json"], {
    cwd,
    input: toJsonLines([refund(1)]),
  });
  expect(code).toBe(0);
  expect(fromJsonLines(stdout)).toMatchObject([
    { line: 1, tool: "refund", allowed: true, effect: "allow", decided_by: "default", rule_id: null },
  ]);
});

test("--summary leaves out the list, and a long policy lists only the rules that decided", async () => {
  const rules = Array.from({ length: 40 }, (_, n) => ({
    id: `r${n}`,
    effect: "block",
    targets: [{ tool: `t${n}` }],
  }));
  const { stdout } = await check([{ tool: "t7" }], { policy: { ...only({}), rules }, flags: ["--summary"] });
  expect(stdout).toMatch(/^Rule.*\nr7 +block +1\n\(default\) +allow +0\n39 other rules decided no call\./);
});

test("a bad line is reported with its number, the rest are decided, and the exit code is 2", async () => {
  const lines = [
    "{oops",
    "[1]",
    "{}",
    '{"tool":"a","params":"{}"}',
    '{"tool":"a","source":"fax"}',
    "\xff",
    `"${"x".repeat(16 * 1024 * 1024)}"`,
  ];
  const calls = Buffer.from(`${lines.join("\n")}\n${JSON.stringify(refund(900))}`, "latin1");
  const { code, stdout, stderr } = await check(calls, { flags: ["--json"] });

  const causes = ["not JSON", "a list", "tool", "params", "source", "not UTF-8", "16 MiB"];
  expect(stderr.trim().split("\n")).toEqual(
    causes.map((cause, n) => expect.stringMatching(`^calls.jsonl:${n + 1}: .*${cause}`)),
  );
  expect(fromJsonLines(stdout)).toMatchObject([
    ...causes.map((cause, n) => ({ line: n + 1, allowed: false, error: expect.stringContaining(cause) })),
    { line: 8, rule_id: "big-refunds" },
  ]);
  expect(code).toBe(2);
});

test("a byte order mark, CRLF and blank lines change only the line numbers", async () => {
  const calls = `\ufeff${JSON.stringify(refund(900))}\r\n\r\n  \r\n${JSON.stringify(refund(1))}`;
  const { stdout } = await check(calls, {
    policy: `\ufeff${POLICY.replaceAll("\n", "\r\n")}`,
    flags: ["--json"],
  });
  expect(fromJsonLines(stdout)).toMatchObject([
    { line: 1, effect: "block" },
    { line: 4, effect: "allow" },
  ]);
});

test("flags supply what a line leaves out, and never replace what it has", async () => {
  const policy = only({
    targets: [{ pack: "shop" }],
    subjects: [{ user: "ann", role: "admin", group: "ops", agent: "bot" }],
    sources: ["workflow"],
    conditions: [
      { path: "file", op: "path_within", value: ["/app"] },
      { path: "size", op: "gt", value_from: "user.attributes.limit" },
    ],
  });
  const flags =
    "--json --user ann --role admin --group ops --agent bot --pack shop --source Workflow --cwd /app".split(
      " ",
    );
  const call = { tool: "a", params: { file: "x", size: 6 }, result: "other keys are ignored" };
  const overrides = [
    { pack: "crm" },
    { user: { id: "bo", role: "admin", groups: ["ops"] } },
    { agent: null },
    { source: "chat" },
    { cwd: "/tmp" },
    { params: { file: "x", size: 5 } },
  ];
  const result = await check([call, ...overrides.map((override) => ({ ...call, ...override }))], {
    policy,
    flags: [...flags, "--attributes", '{"limit":5}'],
  });
  expect(decidingRules(result)).toEqual(["hit", ...overrides.map(() => null)]);
});

test("the source is chat, or subagent for an agent's call, as in the simulator", async () => {
  const result = await check([{ tool: "a" }, { tool: "a", agent: "bot" }], {
    policy: only({ sources: ["chat"] }),
    flags: ["--json"],
  });
  expect(decidingRules(result)).toEqual(["hit", null]);
});

test("a note says when nobody was named, or a classifier was not run", async () => {
  const conditions = [{ classifier: { tool: "moderate" }, op: "eq", value: true }];
  const { stderr } = await check([{ tool: "a" }], {
    policy: only({ subjects: [{ role: "member" }], conditions }),
  });
  expect(stderr).toMatch(/Set --user.*\n.*runs no classifier/);
});

test("a tool's name cannot drive the terminal, in either kind of output", async () => {
  const tool = "a\u001b[2J\u009b\nb\u202e";
  expect((await check([{ tool }], { policy: only({}) })).stdout).toContain("a\\u001b[2J\\u009b\\nb\\u202e");
  const { stdout } = await check([{ tool }], { flags: ["--json"] });
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).tool).toBe(tool);
});

test("decisions come out while input still arrives, and a closed pipe ends the run quietly", async () => {
  const child = startRulebench(["check", "--policy", "policy.yaml", "--json"], {
    cwd: folderWith({ "policy.yaml": POLICY }),
  });
  const ended = finished(child);
  const feeding = setInterval(() => child.stdin.write(toJsonLines([refund(1)])), 5);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended.finally(() => clearInterval(feeding))).toMatchObject({ code: 1, stderr: "" });
});

test("a file far larger than the heap is decided in full", async () => {
  const calls = toJsonLines([{ ...refund(900), result: "x".repeat(400) }]).repeat(150_000);
  const cwd = folderWith({ "policy.yaml": POLICY, "calls.jsonl": calls });
  const env = { NODE_OPTIONS: "--max-old-space-size=24" };
  const { stdout } = await rulebench(["check", "--policy", "policy.yaml", "--calls", "calls.jsonl"], {
    cwd,
    env,
  });
  expect(stdout.slice(-100)).toContain("150,000 calls: 0 allowed, 150,000 blocked");
});

test("a calls file that is not there is bad input", async () => {
  expect(await check([], { flags: ["--calls", "absent.jsonl"] })).toEqual({
    code: 2,
    stdout: "",
    stderr: "Cannot read absent.jsonl: no such file or directory.\n",
  });
});

test.each([
  ["no calls", "\n", "There are no calls in calls.jsonl."],
  [
    "a list over several lines",
    JSON.stringify([refund(1)], null, 2),
    "calls.jsonl:1: This JSON goes on over several lines.",
  ],
])("a file with %s is bad input, and the message says so", async (_name, calls, message) => {
  expect(await check(calls)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

describeWithSharedData("the recorded airline and retail calls", () => {
  test("exactly the 10 that break the airline's rules are blocked", async () => {
    const files = [
      "--policy",
      sharedPath("cases/airline.policy.json"),
      "--calls",
      sharedPath("data/tau/calls.jsonl"),
    ];
    const { code, stdout, stderr } = await rulebench(["check", ...files, "--json"]);
    const decisions = fromJsonLines(stdout);
    expect({ code, stderr, calls: decisions.length }).toEqual({ code: 1, stderr: "", calls: 2037 });
    expect(
      decisions
        .filter(({ allowed }) => !allowed)
        .map(({ rule_id }) => rule_id)
        .sort(),
    ).toEqual([...Array(4).fill("no-certificate-for-changes"), ...Array(6).fill("one-certificate")]);
  });
});

test("parameters under another key are an error that names it, and not a call with none", async () => {
  const { code, stderr } = await check([
    { tool: "refund", arguments: { amount: 900 } },
    { tool: "refund", args: '{"amount":900}' },
    { ...refund(20), result: { ok: true } },
  ]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/:1: This call has "arguments" but no "params".*\n.*:2: This call has "args"/);
  expect(stderr).not.toContain("result");
});

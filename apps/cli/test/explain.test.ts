import { compilePolicy } from "@rulebench/policy-core";
import { expect, test } from "vitest";
import { folderWith, rulebench, toJsonLines } from "./support/rulebench.js";

const over = (value) => ({ path: "amount", op: "gt", value });
const POLICY = {
  version: 1,
  default: "allow",
  rules: [
    { id: "other-tool", effect: "block", targets: [{ tool: "delete" }] },
    { id: "admins", effect: "allow", subjects: [{ role: "admin" }] },
    { id: "workflows", effect: "block", sources: ["workflow"] },
    { id: "disabled", effect: "block", enabled: false },
    { id: "gifts", effect: "allow", conditions: [{ path: "gift", op: "eq", value: true }, over(0)] },
    { id: "big", effect: "block", reason: "Ask finance.", conditions: [over(500)] },
    { id: "last", effect: "block", targets: [{ tool: "never" }] },
  ],
};
const CALL = {
  tool: "refund",
  pack: "stripe",
  user: { id: "ann", role: "member", groups: ["support"] },
  agent: "helper",
  source: "chat",
  params: { amount: 900 },
};

function explain(args, { policy = POLICY, input = "" } = {}) {
  const calls = `${toJsonLines([{ tool: "delete" }])}\n${toJsonLines([CALL])}{oops\n`;
  const cwd = folderWith({ "policy.json": policy, "call.json": CALL, "calls.jsonl": calls });
  return rulebench(["explain", "--policy", "policy.json", ...args], { cwd, input });
}

test("the decision comes first, then what each rule made of the call", async () => {
  expect(await explain(["--call", "call.json"])).toEqual({
    code: 1,
    stderr: "",
    stdout: `Blocked · decided by rule big
Ask finance.

Tool    refund (pack stripe)
Caller  agent helper, for ann (role member, groups support)
Source  chat

  other-tool  Skipped · Target does not match
  admins      Skipped · Subject does not match the caller
  workflows   Skipped · Source is not in the rule's sources
  gifts       Skipped · A condition did not match
      ✗ not matched  gift is true
                     found nothing
      ✓ matched      amount is over 0
                     found 900
> big         Matched · chain stops here
      ✓ matched      amount is over 500
                     found 900
  last        Not evaluated
`,
  });
});

test.each([
  ["a line of a file", ["--calls", "calls.jsonl", "--line", "3"], ""],
  ["standard input", [], JSON.stringify(CALL, null, 2)],
  [
    "flags",
    '--tool refund --params {"amount":900} --pack stripe --user ann --group support --agent helper --source chat'.split(
      " ",
    ),
    "",
  ],
])("--json prints the library's explanation of a call from %s", async (_name, args, input) => {
  const { stdout } = await explain([...args, "--json"], { input });
  expect(JSON.parse(stdout)).toEqual(compilePolicy(POLICY).explain(CALL));
});

test("an unknown condition says why, for the allow rule that it skips and the block rule that it applies", async () => {
  const { stdout } = await explain(["--tool", "refund", "--params", '{"gift":true,"amount":"900"}']);
  expect(stdout).toMatch(/gifts +Skipped · A condition is unknown/);
  expect(stdout).toMatch(/> big .*\n +\? unknown +amount is over 500\n +found "900"\n +amount is a string/);
});

test("when no rule matches the default is marked, and an allowed call is exit code 0", async () => {
  const { code, stdout } = await explain(["--tool", "refund"]);
  expect(stdout).toMatch(
    /^Allowed · decided by the policy's default\n[\s\S]*\n> \(default\) +No rule matched\n$/,
  );
  expect(code).toBe(0);
});

test("a long trace folds the rules that played no part, unless --all is given", async () => {
  const rules = Array.from({ length: 100 }, (_, n) => ({
    id: `r${n}`,
    effect: "block",
    targets: [{ tool: `t${n}` }],
  }));
  const policy = { ...POLICY, rules };
  expect((await explain(["--tool", "t60"], { policy })).stdout).toMatch(
    /\n\n {2}\(60 rules\) +Skipped · Target.*\n> r60 +Matched.*\n {2}\(39 rules\) +Not evaluated\n$/,
  );
  expect((await explain(["--tool", "t60", "--all"], { policy })).stdout).toMatch(/r59 +Skipped/);
});

test("colour is for terminals, and a found value is cut short and cannot bring its own", async () => {
  const { stdout } = await explain([
    "--tool",
    "a",
    "--params",
    JSON.stringify({ amount: `\u009b31m${"x".repeat(500)}` }),
  ]);
  expect(stdout).toMatch(/found "\\u009b31mx+… \(306 more characters\)/);
  expect(stdout).not.toContain("\u001b");
});

test("a value that is nested too deeply to print is refused by name", async () => {
  const input = `{"tool":"a","params":{"amount":${"[".repeat(100_000)}${"]".repeat(100_000)}}}`;
  expect(await explain([], { input })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("deeply nested"),
  });
});

test.each([
  [["--calls", "calls.jsonl"], "with --line"],
  [["--calls", "calls.jsonl", "--line", "2"], "no call on line 2"],
  [["--calls", "calls.jsonl", "--line", "4"], "calls.jsonl:4: The line is not JSON"],
  [["--call", "calls.jsonl"], "--calls with --line"],
  [["--params", "{}"], "--params needs --tool"],
  [["--tool", "a", "--params", "{amount: 5}"], "not JSON"],
  [["--tool", "a", "--source", "fax"], "chat, subagent, mcp"],
  [["--tool", "a", "--call", "call.json"], "cannot be used with"],
])("%j is bad input", async (args, message) => {
  expect(await explain(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

import { compileConditions, compilePolicy, loadPolicy } from "@rulebench/policy-core";
import { lintPolicy, markStoredPolicy } from "@rulebench/policy-core/analysis";
import { expect, test } from "vitest";
import { callOf, documentOf } from "../support/calls.js";

const conditionOf = (op, value) => ({ path: "a", op, value, ...(op === "command" && { match: "any" }) });
const blockWhen = (op, value) => documentOf([{ conditions: [conditionOf(op, value)] }]);
const valueLoaded = (op, value) => compilePolicy(blockWhen(op, value)).document.rules[0].conditions[0].value;

test.each([
  ["path_within", "/etc, /usr", ["/etc", "/usr"]],
  ["path_within", "/etc,/usr;/var\n/opt,", ["/etc", "/usr", "/var", "/opt"]],
  ["path_within", "/etc”, “/usr", ["/etc", "/usr"]],
  ["path_within", "/etc ", ["/etc"]],
  ["path_within", "/etc\u00a0", ["/etc"]],
  ["path_within", "/e\u200btc\u200b", ["/etc"]],
  ["host_in", "a.test,b.test;c.test", ["a.test", "b.test", "c.test"]],
  ["host_in", "“a.test”", ["a.test"]],
  ["host_in", "'a.test'", ["a.test"]],
  ["host_in", "*.a.test,", ["*.a.test"]],
  ["command", "“git push”", ["git push"]],
  ["command", "\u200brm\u2060", ["rm"]],
])("%s %j is read as %j", (op, typed, meant) => {
  expect(valueLoaded(op, [typed])).toEqual(meant);
});

test.each([
  [
    "path_within",
    ["/srv/a, b", "/Users/jo’s files", "/shots/at 10.00\u202fAM", "/mnt/c:/x", "C:\\$Recycle.Bin"],
  ],
  ["host_in", ["[::1]", "bücher.example", "例え。テスト", "my_host", "*.a-b.test", "10.0.0.1"]],
  ["command", ["ps -o pid,cmd", "git  status", "env CI=1 npm", "./run.sh --all"]],
  ["in", ["a, b", "“quoted”"]],
  ["gt", 1e18],
])("%s keeps what is merely unusual", (op, value) => {
  expect(valueLoaded(op, value)).toEqual(value);
});

/** 0.1.0 took all of these. */
const UNCLEAR = [
  ["path_within", ["/etc /usr"], "an entry of its own"],
  ["path_within", ["/etc:/usr"], "an entry of its own"],
  ["path_within", ["/etc, ~/.ssh"], '"~/.ssh" is not an absolute folder'],
  ["path_within", ["/home/$USER/.ssh"], "not expanded"],
  ["path_within", ["/srv/{a,b}"], "not expanded"],
  ["host_in", ["my–site.test"], 'has "–", which no host has'],
  ["command", ["rm, sudo"], "an entry of its own"],
  ["command", ["git push, git reset"], "an entry of its own"],
  ["command", ["rm –rf"], "not a hyphen"],
  ["command", ["CI=1 npm test"], "starts with a variable"],
  ["eq", JSON.parse("9007199254740993"), "too many digits"],
  ["in", [1, JSON.parse("-9007199254740993")], "too many digits"],
];

test.each([
  ...UNCLEAR,
  ["path_within", ["“/etc”"], 'came with pasting, so it matches nothing. Write "/etc".'],
  ["path_within", ["\u200b/etc"], '"\\u200b/etc" has'],
  ["path_within", ["C:\\Windows; D:\\data"], 'an entry of its own: "C:\\Windows", "D:\\data".'],
  ["host_in", ["a.test, *.b.test"], 'an entry of its own: "a.test", "*.b.test".'],
  ["command", ['"git push"'], 'Write "git push".'],
])("%s %j is refused, with the cause", (op, value, cause) => {
  expect(loadPolicy(blockWhen(op, value)).problems).toEqual([
    {
      path: expect.stringMatching(/^rules\[0\]\.conditions\[0\]\.value/),
      message: expect.stringContaining(cause),
    },
  ]);
});

test.each([...UNCLEAR, ["path_within", ["/etc, /usr"], '"/etc", "/usr"']])(
  "a stored policy with %s %j opens as it was, and the rule is marked",
  (op, value, cause) => {
    const { document } = compilePolicy(markStoredPolicy(blockWhen(op, value)));
    expect(document.rules[0]).toMatchObject({ as_written: true, conditions: [{ value }] });
    expect(lintPolicy(document)).toMatchObject([
      { kind: "never_matches", message: expect.stringContaining(cause) },
    ]);
  },
);

test("a stored rule on a rounded number no longer takes its neighbour for it", () => {
  const [rule] = blockWhen("eq", JSON.parse("9007199254740993")).rules;
  const stored = { version: 1, default: "block", rules: [{ ...rule, effect: "allow" }] };
  const decision = compilePolicy(markStoredPolicy(stored)).decide(callOf({ params: { a: 2 ** 53 } }));
  expect(decision).toMatchObject({ allowed: false, reason: expect.stringContaining("too many digits") });
});

test("a user's attribute that nothing would match is unknown", () => {
  const conditions = compileConditions([
    { path: "a", op: "path_within", value_from: "user.attributes.closed" },
  ]);
  const user = { id: "u1", attributes: { closed: ["/etc, /usr"] } };
  expect(conditions.test({ params: { a: "/usr/bin" }, user })).toBe("unknown");
});

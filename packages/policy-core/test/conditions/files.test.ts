import { compileConditions, compilePolicy, loadConditions } from "@rulebench/policy-core";
import { createReplay, diffPolicies, lintPolicy } from "@rulebench/policy-core/analysis";
import { describe, expect, test } from "vitest";

const [YES, NO, UNKNOWN] = ["matched", "not_matched", "unknown"];
const origin = { project: "/home/ann/app", home: "/home/ann" };
const place = { cwd: origin.project, origin };
const bash = (command) => ({ tool: "Bash", params: { command } });
const read = (file_path) => ({ tool: "Read", params: { file_path } });
const on = (files, value, more = {}) => ({ files, op: "path_like", value, match: "any", ...more });
const judge = (condition, call) => compileConditions([condition]).test({ ...place, ...call });

const person = { user: { id: "ann", role: "member", groups: [] }, source: "chat", ...place };
const policyOf = (...rules) => ({ version: 1, default: "allow", rules });

describe("the files of a call", () => {
  const everything = compileConditions([on(["read", "write", "delete", "list", "name"], ["//"])]);
  const found = (call) => everything.explain({ ...place, ...call })[0].found?.join(", ") ?? "";

  test.each([
    ["cat a > b 2>&1 < c 2>/dev/null", "write b, read c, read a"],
    ["cd src && sed -i s/a/b/ x.ts", "read src/x.ts, write src/x.ts"],
    ["(cd a; rm x); rm y", "delete a/x, delete y"],
    ["if true; then cd a; fi; rm x", "delete x, delete a/x"],
    ["cd a || exit; rm x", "delete a/x"],
    ["cp a/x ~/b", "read a/x, write ~/b, write ~/b/x"],
    ["grep -A 3 .env notes", "read notes"],
    ['f=.env; sudo sh -c "tee $f"', "write .env"],
    ['for f in a *.ts; do wc "$f"; done', "read a, read *.ts"],
    ["cat $HOME/{a,b} $OTHER/c", "read ~/a, read ~/b, read …/c"],
    ["find out -name '*.o' | xargs rm", "list out, delete out/*.o"],
    ["git -C lib show HEAD:.env", "read lib/.env"],
    ["git commit -m .env; echo .env", ""],
    ["curl -d @a -o b https://example.com", "write b, read a"],
    ["tar czf out.tgz -C ~ .ssh", "write out.tgz, read ~/.ssh"],
    ["vim --cmd=a b", "name a, name b"],
  ])("%j touches %j", (line, files) => expect(found(bash(line))).toBe(files));

  test.each([
    ["Grep", { pattern: "x", path: "src", glob: "*.{a,b}" }, "read src, read src/*.a, read src/*.b"],
    ["run_shell_command", { command: "rm x", dir_path: "lib" }, "delete lib/x"],
    ["shell", { command: ["bash", "-lc", "cat 'a b'"], workdir: "/srv" }, "read /srv/a b"],
    [
      "apply_patch",
      { command: "*** Update File: a\n*** Move to: b\n+*** Add File: c" },
      "read a, delete a, write b",
    ],
    ["upload", { local_path: "~/a", title: "b" }, "name ~/a"],
  ])("%s %j touches %j", (tool, params, files) => expect(found({ tool, params })).toBe(files));

  test.each([
    'eval "$X"',
    "cat 'unclosed",
    "cat $X",
    `${"eval ".repeat(5000)}ls`,
    `${"sudo ".repeat(30_000)}ls`,
  ])("what %#'s text does not show is unknown", (line) =>
    expect(judge(on(["read"], [".env"]), bash(line))).toBe(UNKNOWN),
  );
});

test.each([
  [[".env"], read("src/.env"), YES],
  [[".env"], read("/srv/.env"), UNKNOWN],
  [[".env"], read("/srv/a"), NO],
  [["//**/.env"], { ...read(".env"), cwd: undefined, origin: undefined }, YES],
  [["/.env"], read("src/.env"), NO],
  [["/.env"], { ...read("../.env"), cwd: "/home/ann/app/src" }, YES],
  [["/.env"], { ...read(".env"), cwd: "/tmp" }, NO],
  [["/.env"], { ...read(".env"), origin: undefined }, UNKNOWN],
  [["src/**/*.ts"], read("src/a/b.ts"), YES],
  [["src/*.ts"], read("src/a/b.ts"), NO],
  [[".env.*", "!.env.example"], read(".env.example"), NO],
  [["~/.ssh/"], read("/home/ann/.ssh/id"), YES],
  [["~/.ssh/"], read("/home/ann/.sshd"), NO],
  [["~/.ssh/**"], bash("grep -r key ~"), YES],
  [[".env"], bash("grep -r key ."), NO],
  [[".env"], bash("cat .env*"), YES],
  [[".env"], bash("cat .e*"), UNKNOWN],
  [[".env"], bash("cat *"), NO],
  [[".env"], bash("npm test"), NO],
  [[".env"], bash("dotenv -e .env"), UNKNOWN],
  [[".env"], read(5), UNKNOWN],
  [["/src/"], { ...read("C:\\App\\SRC\\a"), cwd: "C:\\app", origin: { project: "C:\\app" } }, YES],
])("reading %j: %j is %s", (patterns, call, result) => {
  expect(judge(on(["read"], patterns), call)).toBe(result);
});

test("deleting a folder deletes what it holds", () => {
  const results = ["rm -rf .", "rm -rf ~", "rm *", "rm -rf dist"].map((line) =>
    judge(on(["delete"], ["/policy.yaml"]), bash(line)),
  );
  expect(results).toEqual([YES, YES, YES, NO]);
});

test.each([
  ["cat src/*.ts | head", YES],
  ["cat a /etc/hosts", NO],
  ["cat a > b", UNKNOWN],
  ["cat a; npm publish", UNKNOWN],
  ["PATH=. cat a", UNKNOWN],
  ["./cat a", UNKNOWN],
])("an allow on reading the project: %j is %s", (line, result) => {
  expect(judge(on(["read"], ["./"], { match: "all" }), bash(line))).toBe(result);
});

test("a pattern is tried on a link's name and on its target", () => {
  const policy = compilePolicy(
    policyOf({ id: "keys", effect: "block", conditions: [on(["read"], ["~/.ssh/"])] }),
  );
  expect(policy.pathsOf({ ...person, ...read("notes") })).toContain("/home/ann/app/notes");

  const linked = {
    ...read("notes"),
    origin: { ...origin, links: { "/home/ann/app/notes": "/home/ann/.ssh/id" } },
  };
  expect(policy.decide({ ...person, ...linked }).effect).toBe("block");
  expect(judge(on(["read"], ["./"], { match: "all" }), linked)).toBe(NO);
  expect(judge({ path: "file_path", op: "path_like", value: ["./"] }, linked)).toBe(UNKNOWN);

  const links = { "/home/ann/app": "/disk/app", "/home/ann/app/a": "/disk/app/a" };
  expect(judge(on(["read"], ["./"], { match: "all" }), { ...read("a"), origin: { ...origin, links } })).toBe(
    YES,
  );
});

test.each([
  [on(["read"], ["../a"]), "[0].value[0]"],
  [on(["read"], ["a"], { op: "in" }), "[0].op"],
  [on(["read"], ["a"], { path: "a" }), "[0].path"],
  [on(["reed"], ["a"]), "[0].files[0]"],
  [on(["read"], ["a"], { match: undefined }), "[0].match"],
])("%j is refused at %s", (condition, path) => {
  expect(loadConditions([condition]).problems).toMatchObject([{ path }]);
});

test("a replay does not take a masked line for a real one", () => {
  const replay = createReplay(policyOf({ id: "env", effect: "block", conditions: [on(["read"], [".env"])] }));
  const decision = { effect: "allow", rule_id: null };
  const call = { ...person, tool: "Bash", params: { command: "cat x", description: "y" } };
  for (const param of ["command", "description"]) replay.add({ call, decision, masked: [param] });
  expect(replay.report()).toMatchObject({ unchanged: 1, undecided: { masked: 1 } });
});

describe("if_unknown", () => {
  const big = (if_unknown) => ({
    id: "big",
    effect: "block",
    if_unknown,
    conditions: [{ path: "n", op: "gt", value: 5 }],
  });

  test.each([
    [undefined, ["block", "block", "allow"]],
    ["ask", ["block", "ask", "allow"]],
    ["skip", ["block", "allow", "allow"]],
  ])("%s decides only the unknown case", (choice, effects) => {
    const policy = compilePolicy(policyOf(big(choice)));
    expect([9, "9", 1].map((n) => policy.decide({ ...person, tool: "pay", params: { n } }).effect)).toEqual(
      effects,
    );
  });

  test.each([
    [undefined, "ask", "block", "ask"],
    ["ask", "skip", "ask", "allow"],
    [undefined, "skip", "block", "allow"],
  ])("diff finds the change from %s to %s", (from, to, before, after) => {
    expect(diffPolicies(policyOf(big(from)), policyOf(big(to))).examples).toMatchObject([{ before, after }]);
  });

  test("lint knows which calls get past the rule", () => {
    const below = { ...big(undefined), id: "below" };
    const kinds = (choice) => lintPolicy(policyOf(big(choice), below)).map(({ kind }) => kind);
    expect([kinds("ask"), kinds("skip")]).toEqual([["unreachable"], []]);
  });

  test("an allow rule cannot ask", () => {
    expect(() => compilePolicy(policyOf({ ...big("ask"), effect: "allow" }))).toThrow("always skipped");
  });
});

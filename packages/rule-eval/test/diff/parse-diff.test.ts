import { readFileSync } from "node:fs";
import { judge, parseDiff } from "@rulebench/rule-eval";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { judging, requestsOf } from "../scripted.js";

const added = (text) => parseDiff(text).map(({ path, added_lines }) => [path, added_lines]);

describeWithSharedData("diffs that git made", () => {
  const read = (name) => readFileSync(sharedPath(`data/diffs/${name}`), "utf8");

  test.each([
    ["as they are", (text) => text],
    ["with CRLF and a BOM", (text) => `\uFEFF${text.replace(/\r?\n/g, "\r\n")}`],
    ["with trailing white space trimmed", (text) => text.replace(/[ \t]+$/gm, "")],
    [
      "with hunk counts too low",
      (text) => text.replace(/^@@ -(\d+)\S* \+(\d+)\S* @@/gm, "@@ -$1,0 +$2,0 @@"),
    ],
  ])("all 14 read as git reads them, %s", (_name, change) => {
    const expected = Object.entries(JSON.parse(read("expected.json")));
    expect(expected).toHaveLength(14);
    for (const [name, { files }] of expected) {
      const fields = files.map(({ path, old_path, status, binary, added_lines }) => ({
        path,
        old_path,
        status,
        binary,
        added_lines,
      }));
      expect(parseDiff(change(read(name))), name).toEqual(fields);
    }
  });
});

test("counts that are too high do not swallow the next file", () => {
  const diff = "--- a/one\n+++ b/one\n@@ -1,9 +1,9 @@\n x\n+y\n--- a/two\n+++ b/two\n@@ -4 +4,2 @@\n x\n+z\n";
  expect(added(diff)).toEqual([
    ["one", [2]],
    ["two", [5]],
  ]);
});

test("changed lines that look like a file's markers stay content", () => {
  const diff = "--- a/q.sql\n+++ b/q.sql\n@@ -1 +1 @@\n--- old\n+++ new\n@@ -8,0 +9 @@\n+end\n";
  expect(added(diff)).toEqual([["q.sql", [1, 9]]]);
});

test.each([
  ["no prefixes", "diff --git a/x.js a/x.js\n--- a/x.js\n+++ a/x.js\n@@ -0,0 +1 @@\n+a", "a/x.js"],
  ["mnemonic prefixes", "diff --git i/x.js w/x.js\n--- i/x.js\n+++ w/x.js\n@@ -0,0 +1 @@\n+a", "x.js"],
  ["two different names", "diff --git a/old.js b/x.js\n--- a/old.js\n+++ b/x.js\n@@ -0,0 +1 @@\n+a", "x.js"],
  ["time stamps", "--- x.js.orig\t2024-01-01 10:00\n+++ x.js\t2024-01-02 10:00\n@@ -0,0 +1 @@\n+a", "x.js"],
  [
    "colours",
    "\x1b[1m--- a/x.js\x1b[m\n\x1b[1m+++ b/x.js\x1b[m\n\x1b[36m@@ -0,0 +1 @@\x1b[m\n\x1b[32m+a\x1b[m",
    "x.js",
  ],
  [
    "a merge's two columns",
    "diff --cc x.js\n--- a/x.js\n+++ b/x.js\n@@@ -1,1 -1,1 +1,1 @@@\n- b\n -c\n++a",
    "x.js",
  ],
  ["no-break spaces", "--- a/x.js\n+++ b/x.js\n@@ -0,0 +1 @@\n+a".replaceAll(" ", "\u00a0"), "x.js"],
  ["no ranges", "--- a/x.js\n+++ b/x.js\n@@\n+a", "x.js"],
  ["no file header", "@@ -0,0 +1 @@\n+a", "snippet"],
])("a diff with %s is read", (_name, diff, path) => {
  expect(added(diff)).toEqual([[path, [1]]]);
});

test("text that is no diff has no files", () => {
  expect(parseDiff("class Counter\n  @@count = 0\nend\n--- \n+++ \n")).toEqual([]);
});

const FRAGMENTS = [
  ...["diff --git a/x b/x", 'diff --git "a/\\303 b/', "diff --cc y", "--- a/x", "+++ b/x", "--- /dev/null"],
  ...[
    "+++ /dev/null",
    "@@ -1,2 +1,2 @@",
    "@@ -1 +0,0 @@",
    "@@@ -1 -1 +1 @@@",
    "@@",
    "rename to z",
    "-- ",
    "",
  ],
  ...[
    "deleted file mode 100644",
    "GIT binary patch",
    "Binary files a and b differ",
    "\\ No newline",
    "-",
    " ",
  ],
];

test("whatever the text, reading it ends and every line of code in it reaches the model", async () => {
  const line = fc.oneof(
    fc.constantFrom(...FRAGMENTS),
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.nat(3),
  );
  const property = fc.asyncProperty(fc.array(line, { maxLength: 30 }), async (picks) => {
    const lines = picks.map((pick, index) =>
      typeof pick === "number" ? `${["+", "-", " ", ""][pick]}  run(${index});` : pick,
    );
    const code = [...lines, "+  run(last);"].join("\n");
    const model = judging("ALLOW");
    await judge(model, { statement: "Any." }, { code });
    for (const call of code.match(/run\(\w+\)/g)) expect(requestsOf(model)[0].prompt).toContain(call);
    for (const file of parseDiff(code)) expect(file.added_lines.every((number) => number >= 1)).toBe(true);
  });
  await fc.assert(property, { seed: 5, numRuns: 2000 });
});

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { verdict } from "../../../../test/support/model-server.js";
import { folderWith } from "../support/rulebench.js";
import { EXAMPLES, useModel } from "./support.js";

const { model, run } = await useModel();

const JUDGE = ["judge", "--rules", "rules.yaml"];
const diff = readFileSync(`${EXAMPLES}/change.diff`, "utf8");
const denial = verdict("DENY", {
  issue_description: "It logs \x1b[2Ja password.",
  fix_suggestion: "Log the address alone.",
  locations: [{ file_path: "src/sign-in.js", start_line: 1, snippet: "logger.info(" }],
});

test("a piped diff that breaches a rule fails, with the place and the fix", async () => {
  model.always(denial);
  expect(await run(JUDGE, { input: diff })).toEqual({
    code: 1,
    stderr: "",
    stdout: `DENY no-secrets-in-logs (MUST_NOT, CRITICAL)
  It logs \\u001b[2Ja password.
  src/sign-in.js:12
    | logger.info(
  Fix: Log the address alone.

DENY: 1 rule judged; 0 passed, 1 violated, 0 uncertain.
`,
  });
});

test("SARIF names the rule, the file and the line, and what was not judged", async () => {
  model.always(denial);
  const input = `${diff}diff --git a/a.png b/a.png\nBinary files a/a.png and b/a.png differ\n`;
  const [sarif] = JSON.parse((await run([...JUDGE, "--sarif"], { input })).stdout).runs;
  const physicalLocation = {
    artifactLocation: { uri: "src/sign-in.js" },
    region: { startLine: 12, endLine: 12 },
  };
  expect(sarif.results).toMatchObject([
    { ruleId: "no-secrets-in-logs", level: "error", locations: [{ physicalLocation }] },
  ]);
  expect(sarif.tool.driver.rules).toMatchObject([{ id: "no-secrets-in-logs" }]);
  expect(sarif.invocations[0].toolExecutionNotifications[0].message.text).toContain("a.png");
});

test("SARIF is valid by its schema, and has what GitHub requires of a rule and a result", async () => {
  const statement = `Log \${secret}. ${"{😀} ".repeat(400)}`;
  const rules = [
    { id: "logs", statement, modality: "MUST_NOT" },
    { id: "kind", statement: "Never shout." },
  ];
  const cwd = folderWith({ "my rules.yaml": rules });
  const input = "--- a/src/a b.js\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-check({ all });\n";
  const locations = [{ file_path: "src/a b.js", snippet: "check({ all });" }];
  model.always(({ system }) =>
    verdict("DENY", {
      issue_description: "It drops {0}.",
      locations: system.includes("shout") ? [] : locations,
    }),
  );
  const sarif = JSON.parse(
    (await run(["judge", "--rules", "my rules.yaml", "--sarif"], { cwd, input })).stdout,
  );

  const { id, $schema, ...schema } = createRequire(import.meta.url)(
    "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
  );
  const fits = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  expect([fits(sarif), fits.errors]).toEqual([true, null]);

  const [{ tool, results }] = sarif.runs;
  const { logs, kind } = Object.fromEntries(tool.driver.rules.map((rule) => [rule.id, rule]));
  expect(kind.shortDescription.text).toBe("Must hold: Never shout.");
  for (const { text } of [logs.shortDescription, logs.fullDescription, logs.help]) {
    expect(text).toMatch(/^Forbidden: Log \$\{\{secret\}\}/);
    expect(text.replace(/\{\{|\}\}/g, "")).not.toMatch(/[{}]|\p{Cs}/u);
  }
  expect(logs.fullDescription.text.length).toBeLessThanOrEqual(1024);
  expect(results.map(({ message }) => message.text)).toEqual(["It drops {{0}}.", "It drops {{0}}."]);
  const uris = results.map((result) => result.locations[0].physicalLocation.artifactLocation.uri);
  expect(uris.toSorted()).toEqual(["my%20rules.yaml", "src/a%20b.js"]);
});

test("facts are judged by the rules of their scope", async () => {
  const args = [...JUDGE, "--facts", "-", "--scope", "expenses", "--mode", "PostHoc", "--json"];
  const { code, stdout } = await run(args, { input: '{"amount_usd": 20}' });
  expect([code, JSON.parse(stdout).rule_verdicts]).toMatchObject([0, [{ rule_id: "receipts" }]]);
  expect(model.requests[0].prompt).toContain('{"amount_usd":20}');
});

test("a source file is judged under its own path", async () => {
  model.always(denial);
  const rules = [{ statement: "Never log.", scope: ["src/**"] }];
  const cwd = folderWith({ "rules.yaml": rules, "src/a.js": "start();\nlogger.info(password);\n" });
  expect((await run([...JUDGE, "./src/a.js"], { cwd })).stdout).toContain("  src/a.js:2\n");
});

test("doubt fails, unless only denials are asked to", async () => {
  model.always(verdict("NEEDS_CONFIRMATION"));
  expect((await run([...JUDGE, "change.diff"])).code).toBe(1);
  expect((await run([...JUDGE, "change.diff", "--deny-only"])).code).toBe(0);
});

test("a diff of a Latin-1 file is still judged", async () => {
  expect((await run(JUDGE, { input: Buffer.from(diff.replace("findUser", "trouvé"), "latin1") })).code).toBe(
    0,
  );
  expect(model.requests).toHaveLength(1);
});

test.each([
  ["no model", { input: diff, env: {} }, /GEMINI_API_KEY/],
  ["an empty diff", { input: "\n" }, /standard input is empty/],
  ["a diff in UTF-16", { input: Buffer.from(diff, "utf16le") }, /UTF-8/],
  ["a malformed answer", { input: diff }, /malformed/],
])("%s is an error and never green", async (_name, options, message) => {
  model.always("Fine by me.");
  expect(await run(JUDGE, options)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("every problem in a rules file is given with its place", async () => {
  const cwd = folderWith({
    "rules.yaml": "rules:\n  - statement: Be kind.\n    severty: low\n  - modality: ought\n",
  });
  expect((await run(JUDGE, { cwd, input: diff })).stderr.split("\n")).toEqual([
    expect.stringMatching(/^rules.yaml:3:\d+: rules\[0\].severty: .*Did you mean "severity"/),
    expect.stringMatching(/^rules.yaml:4:\d+: rules\[1\].statement: This is required/),
    expect.stringMatching(/^rules.yaml:4:\d+: rules\[1\].modality: This must be MUST or MUST_NOT/),
    "3 problems in rules.yaml.",
    "",
  ]);
});

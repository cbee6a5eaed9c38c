import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { verdict } from "../../../../test/support/model-server.js";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { folderWith, toJsonLines } from "../support/rulebench.js";
import { useModel } from "./support.js";

const { model, run } = await useModel();

describe("rules test", () => {
  test("it passes when every case gets its verdict", async () => {
    model.always(({ prompt }) => verdict(prompt.includes("last4") ? "ALLOW" : "DENY"));
    expect(await run(["rules", "test", "rules.yaml"])).toMatchObject({
      code: 0,
      stdout:
        "PASS no-secrets-in-logs: 2 of 2\nPASS receipts: 1 of 1\n\n3 cases: 3 passing, 0 failing, 0 errors.\n",
    });
  });

  test("a wrong verdict fails with its reasoning, and no verdict is an error, in JUnit too", async () => {
    const junit = `${folderWith()}/junit.xml`;
    const failed = await run(["rules", "test", "rules.yaml", "--rule", "receipts"]);
    expect(failed).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("got ALLOW.\n    Scripted ALLOW."),
    });
    model.always(({ prompt }) => (prompt.includes("amount_usd") ? { finish: "blocked" } : verdict("ALLOW")));
    expect((await run(["rules", "test", "rules.yaml", "--junit", junit])).code).toBe(2);
    expect(readFileSync(junit, "utf8")).toMatch(/tests="3" failures="1" errors="1"/);
  });

  test.each([
    ["rules.yaml", "- statement: Be kind.\n"],
    ["cases.jsonl", "\n"],
  ])("an empty suite in %s is never green", async (name, text) => {
    const reply = await run(["rules", "test", name], { cwd: folderWith({ [name]: text }) });
    expect(reply).toMatchObject({ code: 2, stderr: `There are no test cases in ${name}.\n` });
  });
});

describe("rules score", () => {
  const labelled = (sample_input, expected_verdict, violation_lines) => ({
    rule: "No eval.",
    sample_input,
    expected_verdict,
    violation_lines,
  });
  const cases = [
    labelled("ok();\neval(a);\neval(b);", "deny", [2, 3]),
    labelled("ok();\nFunction(c);", "DENY", [2]),
    labelled("fine();", "ALLOW"),
    labelled("ok(); // eval", "ALLOW"),
  ];

  test("it prints accuracy, the confusion table and line accuracy", async () => {
    const locations = [{ snippet: "eval(a)" }, { snippet: "ok()" }];
    model.always(({ prompt }) =>
      prompt.includes("eval") ? verdict("DENY", { locations }) : verdict("ALLOW"),
    );
    expect(
      await run(["rules", "score", "-", "--min-accuracy", "0.6"], { input: toJsonLines(cases) }),
    ).toMatchObject({
      code: 1,
      stdout: `Model: gemini-3.8-flash-001
Accuracy: 50.0% (2 of 4 cases)

Expected \\ got      ALLOW  NEEDS_CONFIRMATION  DENY  error
ALLOW                   1                   0     1      0
NEEDS_CONFIRMATION      0                   0     0      0
DENY                    1                   0     1      0

Line accuracy: 50.0% (1 of 2 reported places)
Lines found: 33.3% (1 of 3 labelled lines)
`,
    });
  });

  test("a bad line is named before the model is asked anything", async () => {
    const input = `${toJsonLines([cases[0], { ...cases[1], expected_verdict: "NO" }])}{oops\n`;
    const { code, stderr } = await run(["rules", "score", "-"], { input });
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/:2: expected_verdict: .*\n.*:3: The line is not JSON/),
    ]);
    expect(model.requests).toEqual([]);
  });
});

describeWithSharedData("rules score on the public cases", () => {
  test("a model that allows everything gets half, and sees no label", async () => {
    const files = ["code", "facts"].map((name) => sharedPath(`data/rule-cases/${name}.jsonl`));
    const { stdout } = await run(["rules", "score", ...files, "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ total: 350, errors: 0, accuracy: 0.5, lines: { recall: 0 } });
    const sent = model.requests.map(({ system, prompt }) => system + prompt).join();
    expect(sent).not.toMatch(/-incorrect|hearsay-test|violation_lines/);
  });
});

test("the facts of a case reach the model as they were typed", async () => {
  const cwd = folderWith({
    "rules.yaml": `- statement: Run a supported version.
  test_cases:
    - { name: Old, expected_verdict: ALLOW, sample_input: { version: 1.10, batch: 12e3, seats: 12 } }`,
  });
  await run(["rules", "test", "rules.yaml"], { cwd });
  expect(model.requests[0].prompt).toContain('{"version":"1.10","batch":"12e3","seats":12}');
});

test("a labelled case's facts reach the model as they were typed", async () => {
  const line =
    '{"rule":"Be current.","sample_input":{"version":1.10,"code":12e3},"expected_verdict":"ALLOW"}';
  await run(["rules", "score", "-"], { input: line });
  expect(model.requests[0].prompt).toMatch(/1\.10.*12e3/);
});

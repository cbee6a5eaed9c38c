import { generateTestCases, runTestCases, suggestInput } from "@rulebench/rule-eval";
import { expect, test, vi } from "vitest";
import { judging, requestsOf } from "../scripted.js";

const rule = { statement: "Never call eval." };
const testCase = (sample_input, expected_verdict, input_type = "code") => ({
  name: sample_input,
  sample_input,
  input_type,
  expected_verdict,
});
const run = (model, cases, options = {}) =>
  runTestCases(
    model,
    cases.map((each) => ({ ...each, rule })),
    options,
  );

test("passes, divergences and errors are counted apart, and an error is never a pass", async () => {
  const model = judging(({ prompt }) => /say (\w+)/.exec(prompt)[1]);
  const cases = [
    testCase("say DENY", "DENY"),
    testCase("say ALLOW", "DENY", "facts"),
    testCase("say WHAT", "NEEDS_CONFIRMATION"),
  ];
  const summary = await run(model, cases);
  expect(summary).toMatchObject({ total: 3, passing: 1, failing: 1, errors: 1, pass_rate: 1 / 3 });
  expect(summary.diverging).toMatchObject([
    { name: "say ALLOW", actual_verdict: "ALLOW", reasoning: "Scripted ALLOW." },
  ]);
  expect(summary.results[2]).toMatchObject({
    passing: false,
    actual_verdict: null,
    error: expect.stringContaining("malformed"),
  });
  expect(requestsOf(model)[1].system).toContain("a situation");
});

test("no cases have no pass rate", async () => {
  expect((await run(judging("ALLOW"), [])).pass_rate).toBeNull();
});

test("a case whose repeats disagree is unstable and fails", async () => {
  const verdicts = ["DENY", "ALLOW", "DENY"];
  const summary = await run(
    judging(() => verdicts.shift()),
    [testCase("eval(x)", "DENY")],
    { repeat: 3 },
  );
  expect(summary.unstable).toMatchObject([{ passing: false, verdicts: ["DENY", "ALLOW", "DENY"] }]);
});

test("cases run side by side up to the limit, and cancelling starts no more", async () => {
  const release = [];
  const model = judging(() => new Promise((resolve) => release.push(resolve)));
  const stop = new AbortController();
  const cases = Array.from({ length: 9 }, (_, index) => testCase(`f(${index})`, "ALLOW"));
  const running = run(model, cases, { concurrency: 4, signal: stop.signal });
  await expect.poll(() => release.length).toBe(4);
  stop.abort();
  for (const resolve of release) resolve("ALLOW");
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
  expect(model).toHaveBeenCalledTimes(4);
});

test("a suggestion is violating code unless asked otherwise", async () => {
  const suggestion = { sample_input: "eval(x)", description: "Calls eval." };
  const model = vi.fn(async () => JSON.stringify(suggestion));
  expect(await suggestInput(model, rule)).toEqual(suggestion);
  await suggestInput(model, rule, { inputMode: "scenario", violating: false });
  const [first, second] = requestsOf(model);
  expect(first.system).toContain("write code that clearly breaches");
  expect(second.system).toContain("write a scenario that clearly complies");
  expect(second.prompt).toContain(rule.statement);
});

test("generated cases keep their input type, and no more than were asked for", async () => {
  const test_cases = [testCase("a", "DENY"), testCase("b", "ALLOW", "facts"), testCase("c", "ALLOW")];
  const model = async () => JSON.stringify({ test_cases });
  expect(await generateTestCases(model, rule, { count: 2 })).toEqual(test_cases.slice(0, 2));
});

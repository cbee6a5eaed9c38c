import { INPUT_LIMITS, judge } from "@rulebench/rule-eval";
import { expect, test } from "vitest";
import { judging, newFileDiff, requestsOf } from "../scripted.js";

const rule = { statement: "Never call eval." };

async function requestFor(input, judged = rule) {
  const model = judging("ALLOW");
  await judge(model, judged, input);
  return requestsOf(model)[0];
}

test("the whole rule is in the system message, and the code in the user's, numbered", async () => {
  const full = {
    statement: "Cost is $& at most.",
    modality: "SHOULD",
    severity: "HIGH",
    rationale: "the rationale",
    context: "the context",
    preconditions: ["a precondition"],
    exceptions: ["an exception"],
    following_examples: ["a good example"],
    violation_examples: ["a bad example"],
  };
  const { system, prompt, severity } = await requestFor({ code: "first()\r\nsecond()" }, full);
  for (const text of Object.values(full).flat()) expect(system).toContain(text);
  expect(system).not.toMatch(/second\(\)|\{\{/);
  expect(prompt).toContain("+    2 | second()\n");
  expect(severity).toBe("HIGH");
});

test("code wins over facts, and each has its own prompt", async () => {
  const both = await requestFor({ code: "run()", facts: { amount: 7001 } });
  expect(both.system).toContain("a code change");
  expect(both.prompt).not.toContain("7001");
  const facts = await requestFor({ code: " \n", facts: { narrative: "A dinner.", amount: 7001 } });
  expect(facts.system).toContain("a situation");
  expect(facts.prompt).toMatch(/name="narrative">\nA dinner\.\n.*name="facts">\n\{"amount":7001\}/s);
});

test.each([
  ['{"amount": 5}', "facts"],
  ["[1, 2]", "narrative"],
  ["{not JSON", "narrative"],
])("the text %s is read as %s", async (facts, block) => {
  expect((await requestFor({ facts })).prompt).toContain(`name="${block}"`);
});

test("facts given as text reach the model as they were typed", async () => {
  const typed = String.raw`"code":12e3,"version":1.10,"7":[-0.0,9007199254740993,{"narrative":"n1 \" 2.50"}],"ok":true`;
  const { prompt } = await requestFor({ facts: `{ "narrative": "Costs 1.50.",\n ${typed} }` });
  expect(prompt).toContain('name="narrative">\nCosts 1.50.\n');
  expect(prompt).toContain(`name="facts">\n{${typed}}\n`);
});

test("facts have no locations, whatever the model says", async () => {
  const model = judging({ verdict: "DENY", locations: [{ start_line: 1, snippet: "A dinner." }] });
  expect((await judge(model, rule, { facts: "A dinner." })).locations).toEqual([]);
});

test("a verdict in another letter case and null for an empty field are understood", async () => {
  const model = judging({ verdict: "needs confirmation", fix_suggestion: null, locations: null });
  expect(await judge(model, rule, { code: "run()" })).toMatchObject({
    verdict: "NEEDS_CONFIRMATION",
    fix_suggestion: "",
  });
});

test.each([
  ["empty", {}],
  ["empty", { code: "\n", facts: { narrative: " " } }],
  ["too_large", { code: "x".repeat(INPUT_LIMITS.code_characters + 1) }],
  ["too_large", { code: "x\n".repeat(INPUT_LIMITS.code_lines + 1) }],
  ["too_large", { facts: "x".repeat(INPUT_LIMITS.facts_characters + 1) }],
  ["too_large", { facts: `${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}` }],
])("input that is %s is refused before the model is asked (%#)", async (code, input) => {
  const model = judging("ALLOW");
  await expect(judge(model, rule, input)).rejects.toMatchObject({ code });
  expect(model).not.toHaveBeenCalled();
});

const filler = (name, count) =>
  Array.from({ length: count }, (_, index) => `const ${name}_${index} = compute();`);
const large =
  newFileDiff("a.js", filler("a", 500)) + newFileDiff("b.js", [...filler("b", 5000), "eval(input);"]);

test("a large diff is split, every line is judged once, and a breach in its last line decides", async () => {
  const breach = {
    verdict: "DENY",
    locations: [{ file_path: "b.js", start_line: 5001, snippet: "eval(input)" }],
  };
  const model = judging(({ prompt }) => (prompt.includes("eval(input)") ? breach : "ALLOW"));
  const judgement = await judge(model, rule, { code: large });
  const prompts = requestsOf(model).map(({ prompt }) => prompt);
  expect(prompts.length).toBeGreaterThan(4);
  expect(Math.max(...prompts.map((prompt) => prompt.length))).toBeLessThan(41_000);
  expect(prompts.join("").match(/const [ab]_\d+/g)).toHaveLength(5500);
  expect(prompts.at(-1)).toMatch(/name="change">\nFILE "b.js"/);
  expect(judgement).toMatchObject({
    verdict: "DENY",
    reasoning: "Scripted DENY.",
    locations: [{ end_line: 5001 }],
  });
});

test("one part that fails fails the whole", async () => {
  const model = judging(({ prompt }) => (prompt.includes("b_2500 ") ? "PERHAPS" : "ALLOW"));
  await expect(judge(model, rule, { code: large })).rejects.toMatchObject({ code: "malformed" });
});

test("one enormous line is judged whole", async () => {
  const model = judging("ALLOW");
  await judge(model, rule, { code: "😀;".repeat(50_000) });
  expect(requestsOf(model).flatMap(({ prompt }) => prompt.match(/😀/gu))).toHaveLength(50_000);
});

test("a binary file is named to the model and listed as not judged", async () => {
  const model = judging("ALLOW");
  const code = "diff --git a/logo.png b/logo.png\nBinary files a/logo.png and b/logo.png differ\n";
  expect((await judge(model, rule, { code })).not_judged).toEqual([{ path: "logo.png", reason: "binary" }]);
  expect(requestsOf(model)[0].prompt).toContain('"logo.png"');
});

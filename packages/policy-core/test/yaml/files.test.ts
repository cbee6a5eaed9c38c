import { formatProblem } from "@rulebench/policy-core";
import { parsePolicy, parseYaml, stringifyYaml } from "@rulebench/policy-core/yaml";
import fc from "fast-check";
import { expect, test } from "vitest";

const TEXT = `version: 1
default: allow
rules:
  - id: big-refunds
    effect: block
    targets:
      - { pack: stripe, tool: refund_* }
    sources: [ chat, mcp ]
    conditions:
      - { path: amount, op: gt, value: 500 }
`;
const DOCUMENT = parsePolicy(TEXT).value;

test("a policy is written as a person would write it", () => {
  expect(stringifyYaml(DOCUMENT)).toBe(TEXT);
});

test.each([
  ["a byte order mark", `\uFEFF${TEXT}`],
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["CR", TEXT.replaceAll("\n", "\r")],
  ["blank lines and comments", `# Ours\n---\n${TEXT.replaceAll("\n", "  # note\n\n")}`],
  ["JSON", JSON.stringify(DOCUMENT)],
  [
    "JSON with tabs, a mark and CRLF",
    `\uFEFF${JSON.stringify(DOCUMENT, null, "\t").replaceAll("\n", "\r\n")}`,
  ],
])("a file with %s gives the same policy", (_, text) => {
  expect(parsePolicy(text)).toEqual({ ok: true, value: DOCUMENT });
});

test("anchors and merge keys can be shared by hundreds of rules", () => {
  const rules = Array.from({ length: 300 }, (_, index) => `  - { <<: *first, id: r${index} }\n`);
  const { value } = parsePolicy(
    `version: 1\ndefault: allow\nrules:\n  - &first { id: first, effect: ask }\n${rules.join("")}`,
  );
  expect(value.rules.at(-1)).toEqual({ id: "r299", effect: "ask" });
});

test("problems have their line and column, in the file's order", () => {
  const text = TEXT.replace("    effect: block\n", "").replace("op: gt", "op: gtt").replace("mcp", "mpc");
  expect(parsePolicy(`\uFEFF${text}`).problems.map(formatProblem)).toEqual([
    '4:5 rules[0].effect: "effect" is missing: a rule needs it.',
    '7:22 rules[0].sources[1]: "mpc" is not a source. Did you mean "mcp"?',
    '9:25 rules[0].conditions[0].op: "gtt" is not an operator. Did you mean "gt"?',
  ]);
});

test("a path is located in JSON too, or else its nearest parent", () => {
  const { locate } = parseYaml('{\n  "tests": [\n    1,\n    { "a.b": 2 }\n  ]\n}').value;
  expect(locate('tests[1]["a.b"]')).toEqual({ line: 4, column: 7 });
  expect(locate("tests[1].absent[3]")).toEqual({ line: 4, column: 5 });
});

const laughs = Array.from(
  { length: 9 },
  (_, level) => `l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`)}]`,
);

test.each([
  ["no content", "# nothing\n", 1, "holds no policy"],
  ["a repeated key", `${TEXT}default: block\n`, 11, "given twice"],
  ["a repeated key in JSON", '{"default": "block",\n"default": "allow"}', 2, "given twice"],
  ["a second document", `${TEXT}---\n${TEXT}`, 11, "second document"],
  ["a tab for indentation", TEXT.replace("    effect", "\teffect"), 5, "Tabs"],
  ["a no-break space", TEXT.replace("effect: ", "effect:\u00A0"), 5, "no-break space"],
  ["a bare star", TEXT.replace("refund_*", "*"), 7, "in quotes"],
  ["a bare leading star", TEXT.replace("refund_*", "*_refund"), 7, "in quotes"],
  ["a bare [*] between braces", TEXT.replace("path: amount", "path: items[*]"), 10, "in quotes"],
  ["an unknown tag", TEXT.replace("500", "!big 500"), 10, "!big"],
  ["a code fence", `\`\`\`yaml\n${TEXT}\`\`\`\n`, 1, "code fence"],
  ["a // comment", '{\n  // Ours\n  "version": 1,\n  "rules": []\n}', 2, 'with "#"'],
  ["a no-break space", TEXT.replace("default: ", "default:\u00a0"), 2, "no-break space"],
  ["a circular alias", "rules: &a [*a]", 1, "inside what it names"],
  ["aliases that multiply", ["l0: &l0 [x]", ...laughs].join("\n"), 8, "aliases stand for"],
  ["nesting past the limit", `${"[".repeat(101)}${"]".repeat(101)}`, 1, "100 levels"],
  ["nesting past the stack", "[".repeat(50_000), 1, "100 levels"],
  ["block nesting past the stack", "- ".repeat(20_000), 1, "100 levels"],
  ["too much text", " ".repeat(16_000_001), 1, "longer than"],
])("a file with %s is refused with the cause", (_, text, line, cause) => {
  const { problems } = parsePolicy(text);
  expect(problems[0]).toMatchObject({ line, message: expect.stringContaining(cause) });
  expect(problems.length).toBeLessThanOrEqual(5);
});

test("any JSON is written so that it reads back the same", () => {
  const tricky = fc.constantFrom(
    "no",
    "1e3",
    "*",
    "<<",
    "a: b",
    "a\rb",
    " a\n",
    "#",
    "null",
    "2026-01-01",
    "a[*]",
    "a\uFEFF",
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 3 }),
    fc.dictionary(tricky, fc.oneof(tricky, fc.array(tricky))),
  );
  fc.assert(
    fc.property(
      value,
      (data) =>
        void expect(JSON.stringify(parseYaml(stringifyYaml(data)).value.data)).toBe(JSON.stringify(data)),
    ),
    { seed: 1, numRuns: 400 },
  );
});

test("a damaged file gives a policy or placed problems, and never throws", () => {
  const edit = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(5),
    fc.string({ unit: fc.constantFrom(..."{}[]:,-*&!|>\"'#\n\t ?%@a1"), maxLength: 3 }),
  );
  for (const [at, cut, insert] of fc.sample(edit, { seed: 1, numRuns: 500, unbiased: true })) {
    const { ok, problems } = parsePolicy(TEXT.slice(0, at) + insert + TEXT.slice(at + cut));
    expect(ok || problems.every(({ line, column }) => line >= 1 && column >= 1)).toBe(true);
  }
});

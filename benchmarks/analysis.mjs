// Lint, and the diff of a one-rule edit, as multiples of the time to compile the same 1,000 rules.
import { compilePolicy } from "@rulebench/policy-core";
import { couldRun, diffPolicies, lintPolicy } from "@rulebench/policy-core/analysis";
import { figure, interleave, millisecondsOf, printTable } from "./support/measure.mjs";
import { createWorkload } from "./support/workload.mjs";

const RULES = 1000;
const range = (count) => [...Array(count).keys()];
const policyOf = (rules, fallback) => ({
  version: 1,
  default: fallback,
  rules: rules.map((rule, index) => ({ id: `rule${index}`, effect: index % 2 ? "block" : "allow", ...rule })),
});

const usual = createWorkload({ rules: RULES, calls: 0 });
const shapes = {
  "The usual workload": { document: usual.document },
  "The same, with its catalog": { document: usual.document, tools: usual.tools },
  "All rules on one tool": { document: createWorkload({ rules: RULES, calls: 0, toolCount: 1 }).document },
  "A ladder of amounts": {
    document: policyOf(
      range(RULES).map((step) => ({ conditions: [{ path: "amount", op: "gt", value: RULES - step }] })),
      "block",
    ),
  },
};

function withOneEdit(document, index) {
  const rule = document.rules[index];
  return {
    ...document,
    rules: document.rules.with(index, { ...rule, effect: rule.effect === "allow" ? "block" : "allow" }),
  };
}

const rows = Object.entries(shapes).map(([name, { document, tools }]) => {
  const edits = [10, 250, 500, 750, 999].map((index) => withOneEdit(document, index));
  const findings = lintPolicy(document, { tools });
  const unfinished = findings.some(({ kind }) => kind === "not_checked");
  if (unfinished || edits.some((edit) => diffPolicies(document, edit, { tools }).result === "unknown")) {
    throw new Error(`${name}: the search ran out of its budget.`);
  }
  const { compile, lint, ...diffs } = interleave(
    {
      compile: () => compilePolicy(document, { tools }),
      lint: () => lintPolicy(document, { tools }),
      ...edits.map((edit) => () => diffPolicies(document, edit, { tools })),
    },
    { rounds: 5 },
  );
  const unreachable = findings.filter(({ kind }) => kind === "unreachable").length;
  return [
    name,
    figure(compile),
    figure(lint / compile),
    figure(Math.max(...Object.values(diffs)) / compile),
    unreachable,
  ];
});
printTable([
  ["1,000 rules", "Compile, ms", "Lint, times that", "Slowest of five diffs, times that", "Unreachable"],
  ...rows,
]);

// Twelve pigeons never fit in eleven holes, and no search of this kind can see why: it runs until its budget ends.
const is = (pigeon, op, value, not = false) => ({ path: `pigeon${pigeon}`, op, value, not });
const pigeons = [
  ...range(12).map((pigeon) => [is(pigeon, "in", range(11), true)]),
  ...range(11).flatMap((hole) =>
    range(12).flatMap((a) => range(a).map((b) => [is(a, "eq", hole), is(b, "eq", hole)])),
  ),
].map((conditions) => ({ effect: "block", conditions }));
const lastRules = range(30).map(() => ({ effect: "allow" }));
const hopeless = policyOf([...pigeons, ...lastRules], "block");
printTable([
  ["A search that spends its whole budget", "Milliseconds"],
  ["Lint", figure(millisecondsOf(() => lintPolicy(hopeless)))],
  ["Diff", figure(millisecondsOf(() => diffPolicies(policyOf(pigeons, "block"), hopeless)))],
]);

const tools = range(2000).map((index) => {
  const { name, pack } = usual.tools[index % usual.tools.length];
  return { tool: index < usual.tools.length ? name : `${name}_${index}`, pack };
});
const caller = { user: { id: "u1", role: "member", groups: [] }, source: "mcp", origin: { host: "editor" } };
printTable([
  ["Listing 2,000 tools", "Times compiling the policy", "Left out"],
  ...Object.entries({ ...shapes, "A hopeless search": { document: hopeless } }).map(
    ([name, { document }]) => {
      const loaded = compilePolicy(document).document;
      const listed = () => tools.filter(couldRun(loaded, caller));
      const { compile, list } = interleave(
        { compile: () => compilePolicy(document), list: listed },
        { rounds: 5 },
      );
      return [name, figure(list / compile), tools.length - listed().length];
    },
  ),
]);

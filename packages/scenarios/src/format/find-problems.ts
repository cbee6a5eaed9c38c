import { loadConditions, type Problem } from "@rulebench/policy-core";
import { schemaProblems } from "@rulebench/policy-core/schemas";
import { type Mock, type MockSet, MockSetSchema } from "./mock-set.js";
import { type Check, type Scenario, ScenarioSchema } from "./scenario.js";

const under = (prefix: string, problems: Problem[]): Problem[] =>
  problems.map((problem) => ({ ...problem, path: `${prefix}${problem.path.replace(/^\w/, ".$&")}` }));

const inEach = <Item>(key: string, items: Item[] | undefined, find: (item: Item) => Problem[]): Problem[] =>
  (items ?? []).flatMap((item, index) => under(`${key}[${index}]`, find(item)));

function exactlyOne<Holder>(holder: Holder, keys: (keyof Holder & string)[]): Problem[] {
  const given = keys.filter((key) => holder[key] !== undefined);
  return given.length === 1 ? [] : [{ path: "", message: `Give exactly one of: ${keys.join(", ")}.` }];
}

function conditionProblems(holder: Pick<Mock, "conditions"> | undefined): Problem[] {
  const loaded = loadConditions(holder?.conditions ?? []);
  return loaded.ok ? [] : under("conditions", loaded.problems);
}

const mockProblems = (mock: Mock): Problem[] => [
  ...exactlyOne(mock, ["value", "error", "sequence"]),
  ...inEach("sequence", mock.sequence, (answer) => exactlyOne(answer, ["value", "error"])),
  ...conditionProblems(mock),
];

const checkProblems = (check: Check): Problem[] => [
  ...exactlyOne(check, ["called", "not_called", "in_order"]),
  ...(check.times && !check.called ? [{ path: "times", message: "It only goes with called." }] : []),
  ...under("called", conditionProblems(check.called)),
  ...under("not_called", conditionProblems(check.not_called)),
  ...inEach("in_order", check.in_order, conditionProblems),
];

/** Everything that is wrong with a mock set, each with its path. */
export function findMockSetProblems(input: unknown): Problem[] {
  const problems = schemaProblems(MockSetSchema, input);
  return problems.length > 0 ? problems : inEach("mocks", (input as MockSet).mocks, mockProblems);
}

/** Everything that is wrong with a scenario, each with its path. */
export function findScenarioProblems(input: unknown): Problem[] {
  const problems = schemaProblems(ScenarioSchema, input);
  if (problems.length > 0) return problems;
  const scenario = input as Scenario;
  return [
    ...inEach("mock_sets", scenario.mock_sets, findMockSetProblems),
    ...inEach("steps", scenario.steps, (step) => [
      ...inEach("mock_sets", step.mock_sets, findMockSetProblems),
      ...inEach("checks", step.checks, checkProblems),
    ]),
  ];
}

import { SOURCES } from "../../format/keywords.js";
import type { Source, Subject, ToolCall } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { type Atom, allOf, type Formula } from "../search/formula.js";
import { createVariable, type TypedVariable } from "../search/variable.js";
import { type Demand, found, IMPOSSIBLE, meets, type Solution } from "../solvers/solution.js";

export const EXAMPLE_USER = "example-user";

interface ChoiceCheck<Value> {
  readonly named: readonly Value[];
  test(value: Value): boolean;
}

type ChoiceVariable<Value> = TypedVariable<Value, ChoiceCheck<Value>>;

/** A variable that checks can only name. `unnamed` gives a value that stands for all those that none names. */
function choiceVariable<Value>(
  usual: readonly [Value, ...Value[]],
  budget: Budget,
  unnamed?: (named: readonly Value[]) => Value,
): ChoiceVariable<Value> {
  function solve(demands: readonly Demand<ChoiceCheck<Value>>[]): Solution<Value> {
    budget.spend(demands.length);
    const wanted = demands.find(({ check, passes }) => passes && check.named.length > 0)?.check.named;
    const others = unnamed ? [unnamed(demands.flatMap(({ check }) => check.named))] : [];
    const fitting = (wanted ?? [...usual, ...others]).filter((value) => meets(demands, value));
    return fitting.length > 0 ? found(fitting[0] as Value) : IMPOSSIBLE;
  }
  return createVariable(usual[0], solve, budget);
}

const isOneOf = <Value>(variable: ChoiceVariable<Value>, named: readonly Value[]): Atom =>
  variable.atom(JSON.stringify(named), () => ({ named, test: (value) => named.includes(value) }));

const nameLike =
  (stem: string) =>
  (taken: readonly unknown[]): string => {
    let name = stem;
    for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
    return name;
  };

export interface CallerVariables {
  matches(subject: Subject): Formula;
  comesFrom(sources: readonly Source[]): Atom;
  value(): Pick<ToolCall, "user" | "agent" | "source">;
}

/** Who calls, and from where. Each group is a variable of its own, since a person can be in any of them at once. */
export function createCallerVariables(budget: Budget): CallerVariables {
  const role = choiceVariable<string>(["member", "admin"], budget, nameLike("example-role"));
  const user = choiceVariable<string>([EXAMPLE_USER], budget, nameLike(EXAMPLE_USER));
  const agent = choiceVariable<string | undefined>([undefined], budget, nameLike("example-agent"));
  const source = choiceVariable<Source>(SOURCES, budget);
  const groups = new Map<string, ChoiceVariable<boolean>>();

  function isInGroup(name: string): Atom {
    const variable = groups.get(name) ?? choiceVariable<boolean>([false, true], budget);
    groups.set(name, variable);
    return isOneOf(variable, [true]);
  }
  const isAgent = (name: string): Atom =>
    name === "*"
      ? agent.atom("*", () => ({ named: [], test: (value) => value !== undefined }))
      : isOneOf(agent, [name]);

  return {
    matches: (subject) =>
      allOf([
        ...(subject.group === undefined ? [] : [isInGroup(subject.group)]),
        ...(subject.role === undefined ? [] : [isOneOf(role, [subject.role])]),
        ...(subject.user === undefined ? [] : [isOneOf(user, [subject.user])]),
        ...(subject.agent === undefined ? [] : [isAgent(subject.agent)]),
      ]),
    comesFrom: (sources) =>
      isOneOf(
        source,
        SOURCES.filter((each) => sources.includes(each)),
      ),
    value: () => ({
      user: {
        id: user.value(),
        role: role.value(),
        groups: [...groups.keys()].filter((name) => groups.get(name)?.value()),
      },
      ...(agent.value() === undefined ? {} : { agent: agent.value() }),
      source: source.value(),
    }),
  };
}

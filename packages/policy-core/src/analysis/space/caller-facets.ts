import { SOURCES } from "../../format/keywords.js";
import type { Source, Subject, ToolCall } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { createFacet, type TypedFacet } from "../search/facet.js";
import { type Atom, allOf, type Formula } from "../search/formula.js";
import { type Demand, found, IMPOSSIBLE, meets, type Outcome } from "../solvers/outcome.js";

export const EXAMPLE_USER = "example-user";

interface ChoiceCheck<Value> {
  readonly named: readonly Value[];
  test(value: Value): boolean;
}

type ChoiceFacet<Value> = TypedFacet<Value, ChoiceCheck<Value>>;

/** A facet that checks can only name. `unnamed` gives a value that stands for all those that none names. */
function choiceFacet<Value>(
  usual: readonly [Value, ...Value[]],
  budget: Budget,
  unnamed?: (named: readonly Value[]) => Value,
): ChoiceFacet<Value> {
  function solve(demands: readonly Demand<ChoiceCheck<Value>>[]): Outcome<Value> {
    budget.spend(demands.length);
    const wanted = demands.find(({ check, passes }) => passes && check.named.length > 0)?.check.named;
    const others = unnamed ? [unnamed(demands.flatMap(({ check }) => check.named))] : [];
    const fitting = (wanted ?? [...usual, ...others]).filter((value) => meets(demands, value));
    return fitting.length > 0 ? found(fitting[0] as Value) : IMPOSSIBLE;
  }
  return createFacet(usual[0], solve, budget);
}

const isOneOf = <Value>(facet: ChoiceFacet<Value>, named: readonly Value[]): Atom =>
  facet.atom(JSON.stringify(named), () => ({ named, test: (value) => named.includes(value) }));

const nameLike =
  (stem: string) =>
  (taken: readonly unknown[]): string => {
    let name = stem;
    for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
    return name;
  };

export interface CallerFacets {
  matches(subject: Subject): Formula;
  comesFrom(sources: readonly Source[]): Atom;
  value(): Pick<ToolCall, "user" | "agent" | "source">;
}

/** Who calls, and from where. Each group is a facet of its own, since a person can be in any of them at once. */
export function createCallerFacets(budget: Budget): CallerFacets {
  const role = choiceFacet<string>(["member", "admin"], budget, nameLike("example-role"));
  const user = choiceFacet<string>([EXAMPLE_USER], budget, nameLike(EXAMPLE_USER));
  const agent = choiceFacet<string | undefined>([undefined], budget, nameLike("example-agent"));
  const source = choiceFacet<Source>(SOURCES, budget);
  const groups = new Map<string, ChoiceFacet<boolean>>();

  function isInGroup(name: string): Atom {
    const facet = groups.get(name) ?? choiceFacet<boolean>([false, true], budget);
    groups.set(name, facet);
    return isOneOf(facet, [true]);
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

import { nearestName } from "@rulebench/policy-core";
import { type SimulatedTool, toolsReferredTo } from "../calls/simulated-tool.js";
import type { ScenarioResult } from "../format/result.js";
import type { Scenario } from "../format/scenario.js";
import type { CallTool } from "./call-tool.js";
import { driveScenario, type Respond, type ScenarioOptions } from "./drive-scenario.js";

type ToolFunction = (params: never, ...rest: never[]) => unknown;

/** Functions of one object, or objects with such an `execute`, as in the Vercel AI SDK. */
type Tools = Record<string, ToolFunction | { execute?: ToolFunction }>;

type Wrapped<Given extends Tools> = {
  [Name in keyof Given]: Given[Name] extends (...input: infer Input) => infer Output
    ? (...input: Input) => Promise<Awaited<Output>>
    : Given[Name];
};

interface RunOptions<Given extends Tools> extends ScenarioOptions {
  readonly tools: Given;
  /** Starts a conversation with your agent, which must use the tools given here in place of its own. */
  readonly agent: (tools: Wrapped<Given>) => Respond | Promise<Respond>;
  /** What a tool does when no mock answers and the scenario does not allow it live. Left out, it is blocked. */
  readonly policy?: { readonly [Name in keyof Given]?: SimulatedTool["built_in"] };
  /** The pack of the tools, for tool rules that name one. */
  readonly pack?: string;
}

/** An AI SDK tool may stream its progress. Its last value is its answer. */
async function finalValue(output: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}

function wrap(given: Tools[string], tool: SimulatedTool, callTool: CallTool): Tools[string] {
  const real = typeof given === "function" ? given : given.execute?.bind(given);
  if (!real) throw new Error(`${tool.name} has no execute function, so its calls cannot be simulated.`);
  const execute = (params: Record<string, unknown> = {}, ...rest: never[]): Promise<unknown> =>
    callTool(tool, params, () => finalValue(real(params as never, ...rest)));
  return typeof given === "function" ? execute : { ...given, execute };
}

/** A mock set may be shared with agents that have other tools, but a near miss would let the real tool run. */
function refuseLooseMocks(scenario: Scenario, tools: readonly SimulatedTool[]): void {
  const live = tools.filter(({ id, setting }) => setting === "live" || scenario.allow_live?.includes(id));
  const sets = [scenario, ...scenario.steps].flatMap(({ mock_sets = [] }) => mock_sets);
  const mocks = sets.flatMap((set) => set.mocks);
  const mocked = new Set(mocks.flatMap((mock) => toolsReferredTo(mock, tools)));
  const exposed = live.filter((tool) => !mocked.has(tool)).map(({ name }) => name);
  for (const mock of mocks) {
    const meant = toolsReferredTo(mock, tools).length === 0 && nearestName(mock.tool, exposed);
    if (!meant) continue;
    const tool = mock.pack === undefined ? mock.tool : `${mock.tool} of ${mock.pack}`;
    throw new Error(
      `The mock for ${tool} matches no tool, so ${meant} would run live. Correct its tool or pack.`,
    );
  }
}

/** Plays a scenario against your own agent. No tool runs for real unless `policy` or the scenario says so. */
export function runScenario<Given extends Tools>(
  scenario: Scenario,
  { tools: given, agent, policy = {}, pack, ...options }: RunOptions<Given>,
): Promise<ScenarioResult> {
  const tools = Object.keys(given).map((name): SimulatedTool => {
    const choice = policy[name];
    if (choice === "simulated_success") return { id: name, name, pack, built_in: choice };
    return { id: name, name, pack, setting: choice, built_in: "blocked" };
  });
  const wrapAll = (callTool: CallTool): Wrapped<Given> =>
    Object.fromEntries(
      tools.map((tool) => [tool.name, wrap(given[tool.name] as Tools[string], tool, callTool)]),
    ) as Wrapped<Given>;
  return driveScenario(scenario, {
    ...options,
    tools,
    agent(callTool) {
      refuseLooseMocks(scenario, tools);
      return agent(wrapAll(callTool));
    },
  });
}

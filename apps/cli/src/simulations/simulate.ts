import { type Client, createClient, unwrap } from "@rulebench/client";
import { nearestName } from "@rulebench/policy-core";
import { type Command, Option } from "commander";
import { EXIT, exitWith, InputError } from "../exit.js";
import { writeJunit } from "../reports/junit.js";
import { addServiceOptions, type ServiceOptions, serviceAddress } from "../service/options.js";
import { print } from "../terminal/output.js";
import { printableJson } from "../terminal/printable.js";
import { followRun } from "./follow-run.js";
import { printReport, type Result, toJunitCase } from "./report.js";

interface Options extends ServiceOptions {
  readonly agent: string;
  readonly published?: boolean;
  readonly scenario?: string[];
  readonly category?: string;
  readonly junit?: string;
  readonly json?: boolean;
  readonly timeout: string;
}

async function idsOf(client: Client, agent_id: string, names: string[]): Promise<string[]> {
  const { items } = await unwrap(
    client.GET("/api/v1/agents/{agent_id}/scenarios", { params: { path: { agent_id } } }),
  );
  return [...new Set(names)].map((name) => {
    const found = items.find((scenario) => scenario.name === name);
    if (found) return found.id;
    const nearest = nearestName(
      name,
      items.map((scenario) => scenario.name),
    );
    throw new InputError(
      `${agent_id} has no scenario "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`,
    );
  });
}

async function simulate(options: Options): Promise<void> {
  const { agent: agent_id, scenario, category } = options;
  const timeout = Number(options.timeout);
  if (!(timeout > 0 && timeout <= 86_400))
    throw new InputError("--timeout must be a number of seconds, up to 86400.");
  const address = serviceAddress(options);
  const client = createClient(address);

  const body = {
    version: options.published ? "published" : "draft",
    scenario_ids: scenario && (await idsOf(client, agent_id, scenario)),
    category,
  } as const;
  const queue = () =>
    unwrap(client.POST("/api/v1/agents/{agent_id}/runs", { params: { path: { agent_id } }, body }));
  const run = await followRun(client, agent_id, queue, timeout);
  const results: Result[] = [];
  for (const { id } of run.scenarios) {
    const params = { path: { agent_id, run_id: run.id, id } };
    results.push(
      await unwrap(client.GET("/api/v1/agents/{agent_id}/runs/{run_id}/scenarios/{id}", { params })),
    );
  }

  if (options.json) print(printableJson({ ...run, scenarios: results }));
  else printReport(run, results, `${address.url}/agents/${agent_id}/runs/${run.id}`);
  if (options.junit) await writeJunit(options.junit, [{ name: agent_id, cases: results.map(toJunitCase) }]);
  if (run.counts.passed < results.length) exitWith(EXIT.failed);
}

export function define(command: Command): void {
  addServiceOptions(command)
    .requiredOption("--agent <id>", "the agent whose scenarios to run")
    .option("--published", "run its Published version, not its Draft")
    .option("--scenario <name...>", "only these scenarios")
    .addOption(new Option("--category <name>", "only this category").conflicts("scenario"))
    .option("--junit <file>", "also write a JUnit XML report")
    .option("--json", "print the run and its transcripts as JSON")
    .option("--timeout <seconds>", "stop the run after this long", "1800")
    .action(simulate);
}

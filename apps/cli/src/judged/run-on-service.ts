import { setTimeout as sleep } from "node:timers/promises";
import { type Client, createClient, type Reply, unwrap } from "@rulebench/client";
import type { TestResult } from "@rulebench/rule-eval";
import { InputError } from "../exit.js";
import { type ServiceOptions, serviceAddress } from "../service/options.js";
import { startProgress } from "../terminal/progress.js";

const POLL_MS = 500;

type StoredRule = Reply<"get", "/api/v1/rules/{id}">;

export interface Suite {
  name: string;
  results: TestResult[];
}

export interface ServiceRunOptions extends ServiceOptions {
  readonly rule?: string[];
  readonly repeat?: number;
  readonly timeout: number;
}

const at = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

async function currentRules(client: Client): Promise<StoredRule[]> {
  const rules: StoredRule[] = [];
  for (let page = 1; ; page++) {
    const { items } = await unwrap(
      client.GET("/api/v1/rules", { params: { query: { page, page_size: 200 } } }),
    );
    if (items.length === 0)
      return rules.filter(({ status }) => status !== "RETIRED" && status !== "SUPERSEDED").reverse();
    rules.push(...items);
  }
}

async function runRule(
  client: Client,
  id: string,
  { repeat, timeout }: ServiceRunOptions,
): Promise<TestResult[]> {
  const request = { ...at(id), body: { repeat }, headers: { prefer: "respond-async" } };
  let run = await unwrap(client.POST("/api/v1/rules/{id}/test-cases/run", request));
  const deadline = performance.now() + timeout * 1000;
  const progress = startProgress();
  try {
    while (run.finished_at === null && performance.now() < deadline) {
      await sleep(POLL_MS);
      run = await unwrap(client.GET("/api/v1/test-runs/{id}", at(run.id)));
      progress.update(() => `${run.done} of ${run.total} cases judged`);
    }
  } finally {
    progress.clear();
  }
  if (run.status === "finished") return run.results;
  if (run.status === "cancelled") throw new InputError(`The run of rule ${id} was cancelled.`);
  await unwrap(client.POST("/api/v1/test-runs/{id}/cancel", at(run.id)));
  const hint = run.status === "queued" ? " No worker had started on it." : "";
  throw new InputError(`The run of rule ${id} did not end within ${timeout} s, and was cancelled.${hint}`);
}

/** Runs the named rules' cases, or those of every rule that has some and is not retired or superseded. */
export async function runOnService(options: ServiceRunOptions): Promise<Suite[]> {
  const client = createClient(serviceAddress(options));
  const named = options.rule?.map((id) => unwrap(client.GET("/api/v1/rules/{id}", at(id))));
  const suites: Suite[] = [];
  for (const { id, statement } of named ? await Promise.all(named) : await currentRules(client)) {
    const cases = await unwrap(client.GET("/api/v1/rules/{id}/test-cases", at(id)));
    if (cases.length === 0 && named) throw new InputError(`The rule ${id} has no test cases.`);
    const name = `${statement.length > 80 ? `${statement.slice(0, 79)}…` : statement} (${id})`;
    if (cases.length > 0) suites.push({ name, results: await runRule(client, id, options) });
  }
  return suites;
}

import { type Client, createClient, unwrap } from "@rulebench/client";
import { isObject, type Loaded, type Problem } from "@rulebench/policy-core";
import type { LintOptions } from "@rulebench/policy-core/analysis";
import { parseYaml, type YamlFile } from "@rulebench/policy-core/yaml";
import type { Command } from "commander";
import { InputError } from "../exit.js";
import { readText, STANDARD_INPUT } from "../input/files.js";
import { problemsError } from "../input/policy-file.js";
import { addServiceOptions, type ServiceOptions, serviceAddress } from "../service/options.js";

export const connect = (options: ServiceOptions): Client => createClient(serviceAddress(options));

export function refuseRepeatedStandardInput(files: readonly (string | undefined)[]): void {
  if (files.filter((file) => file === STANDARD_INPUT).length > 1) {
    throw new InputError("Only one file can come from standard input.");
  }
}

/** Reads a YAML or JSON file with a loader, or throws an error that lists every problem with its place. */
export async function readFileWith<Value>(
  file: string,
  load: (data: unknown) => Loaded<Value>,
): Promise<{ value: Value; locate: YamlFile["locate"] }> {
  return loadText(file, await readText(file), load);
}

/** The same, for a file that has been read. */
export function loadText<Value>(
  file: string,
  text: string,
  load: (data: unknown) => Loaded<Value>,
): { value: Value; locate: YamlFile["locate"] } {
  const parsed = parseYaml(text);
  if (!parsed.ok) throw problemsError(file, parsed.problems);
  const { data, locate } = parsed.value;
  const loaded = load(data);
  if (loaded.ok) return { value: loaded.value, locate };
  throw problemsError(
    file,
    loaded.problems.map((problem) => ({ ...problem, ...locate(problem.path) })),
  );
}

export type Catalog = Omit<LintOptions, "budget">;

/** The lists of names beside `tools`, by their keys in a file. */
const NAME_LISTS = ["roles", "groups", "users", "agents", "attributes", "judged_rules"] as const;

type CatalogFile = Omit<Catalog, "judgedRules"> & { readonly judged_rules?: readonly string[] };

const catalogIn = ({ judged_rules, ...rest }: CatalogFile): Catalog => ({
  ...rest,
  judgedRules: judged_rules,
});

export interface CatalogOptions extends ServiceOptions {
  readonly catalog?: string;
  readonly workspace?: boolean;
}

export function addCatalogOptions(command: Command, workspaceHelp: string): Command {
  command
    .option("--catalog <file>", "the tools and names that exist, as `pull --catalog` writes them")
    .option("--workspace", workspaceHelp);
  return addServiceOptions(command);
}

function loadCatalog(data: unknown): Loaded<CatalogFile> {
  const file: Record<string, unknown> = isObject(data) ? data : { tools: data };
  const { tools } = file;
  const problems: Problem[] = [];
  const check = (isRight: boolean, path: string, message: string): void => {
    if (!isRight) problems.push({ path, message });
  };
  check(Array.isArray(tools), "", 'Expected a list of tools, or an object with one under "tools".');
  const lists = NAME_LISTS.map((key) => {
    const list = file[key];
    const isNames = Array.isArray(list) && list.every((name) => typeof name === "string");
    check(list === undefined || isNames, key, "Expected a list of names.");
    return [key, list];
  });
  const entries = (Array.isArray(tools) ? tools : []).map((tool, index) => {
    const { name, pack, input_schema, inputSchema } = isObject(tool) ? tool : ({} as Record<string, unknown>);
    const path = `${isObject(data) ? "tools" : ""}[${index}]`;
    check(typeof name === "string", path, "A tool needs a name.");
    check(typeof (pack ?? "") === "string", `${path}.pack`, "Expected a pack's name.");
    return { name, pack, input_schema: input_schema ?? inputSchema };
  });
  return problems.length > 0
    ? { ok: false, problems }
    : { ok: true, value: { tools: entries, ...Object.fromEntries(lists) } };
}

async function fetchJudgedRuleIds(client: Client, page = 1): Promise<string[]> {
  const query = { page, page_size: 200 };
  const { items, total } = await unwrap(client.GET("/api/v1/rules", { params: { query } }));
  const later = page * query.page_size < total ? await fetchJudgedRuleIds(client, page + 1) : [];
  return [...items.map(({ id }) => id), ...later];
}

export async function fetchCatalog(client: Client): Promise<CatalogFile> {
  const [me, tools, groups, members, agents, judged_rules] = await Promise.all([
    unwrap(client.GET("/api/v1/me")),
    unwrap(client.GET("/api/v1/tools")),
    unwrap(client.GET("/api/v1/groups")),
    unwrap(client.GET("/api/v1/members")),
    unwrap(client.GET("/api/v1/agents")),
    fetchJudgedRuleIds(client),
  ]);
  return {
    tools: tools.items.map(({ name, pack, input_schema }) => ({ name, pack, input_schema })),
    roles: ["admin", "member"],
    groups: groups.items.map(({ name }) => name),
    users: members.items.map(({ id }) => id),
    // A member sees only some of these, and the rest would seem not to exist.
    ...(me.role === "admin" && {
      agents: agents.items.map(({ id }) => id),
      attributes: [...new Set(members.items.flatMap(({ attributes }) => Object.keys(attributes)))],
    }),
    judged_rules,
  };
}

/** The catalog that the flags name. It is empty if they name none. */
export async function readCatalog(options: CatalogOptions): Promise<Catalog> {
  if (options.catalog !== undefined)
    return catalogIn((await readFileWith(options.catalog, loadCatalog)).value);
  return options.workspace ? catalogIn(await fetchCatalog(connect(options))) : {};
}

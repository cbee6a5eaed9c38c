import { type Client, createClient, unwrap } from "@rulebench/client";
import type { Loaded, Problem } from "@rulebench/policy-core";
import type { LintTool } from "@rulebench/policy-core/analysis";
import { parseYaml, type YamlFile } from "@rulebench/policy-core/yaml";
import type { Command } from "commander";
import { InputError } from "../exit.js";
import { readText, STANDARD_INPUT } from "../input/files.js";
import { isObject } from "../input/json-object.js";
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
  const parsed = parseYaml(await readText(file));
  if (!parsed.ok) throw problemsError(file, parsed.problems);
  const { data, locate } = parsed.value;
  const loaded = load(data);
  if (loaded.ok) return { value: loaded.value, locate };
  throw problemsError(
    file,
    loaded.problems.map((problem) => ({ ...problem, ...locate(problem.path) })),
  );
}

export interface Catalog {
  readonly tools?: readonly LintTool[];
  readonly groups?: readonly string[];
}

export interface CatalogOptions extends ServiceOptions {
  readonly catalog?: string;
  readonly workspace?: boolean;
}

export function addCatalogOptions(command: Command, workspaceHelp: string): Command {
  command
    .option("--catalog <file>", "the tools and groups that exist, as `pull --catalog` writes them")
    .option("--workspace", workspaceHelp);
  return addServiceOptions(command);
}

function loadCatalog(data: unknown): Loaded<Catalog> {
  const { tools, groups } = isObject(data) ? data : { tools: data, groups: undefined };
  const problems: Problem[] = [];
  const check = (isRight: boolean, path: string, message: string): void => {
    if (!isRight) problems.push({ path, message });
  };
  check(Array.isArray(tools), "", 'Expected a list of tools, or an object with one under "tools".');
  const isNames = Array.isArray(groups) && groups.every((group) => typeof group === "string");
  check(groups === undefined || isNames, "groups", "Expected a list of names.");
  const entries = (Array.isArray(tools) ? tools : []).map((tool, index) => {
    const { name, pack, input_schema, inputSchema } = isObject(tool) ? tool : ({} as Record<string, unknown>);
    const path = `${isObject(data) ? "tools" : ""}[${index}]`;
    check(typeof name === "string", path, "A tool needs a name.");
    check(typeof (pack ?? "") === "string", `${path}.pack`, "Expected a pack's name.");
    return { name, pack, input_schema: input_schema ?? inputSchema };
  });
  return problems.length > 0
    ? { ok: false, problems }
    : { ok: true, value: { tools: entries, groups } as Catalog };
}

export async function fetchCatalog(client: Client): Promise<Catalog> {
  const [tools, groups] = await Promise.all([
    unwrap(client.GET("/api/v1/tools")),
    unwrap(client.GET("/api/v1/groups")),
  ]);
  return {
    tools: tools.items.map(({ name, pack, input_schema }) => ({ name, pack, input_schema })),
    groups: groups.items.map(({ name }) => name),
  };
}

/** The catalog that the flags name. It is empty if they name none. */
export async function readCatalog(options: CatalogOptions): Promise<Catalog> {
  if (options.catalog !== undefined) return (await readFileWith(options.catalog, loadCatalog)).value;
  return options.workspace ? fetchCatalog(connect(options)) : {};
}

import type { JsonObject } from "@rulebench/policy-core";
import { listAt, objectAt, textAt } from "../documents/json.js";
import { readDocument } from "../documents/read-document.js";
import { type Folder, type References, readReferences } from "../documents/references.js";
import { MAX_TOOLS } from "../mcp/tool-list.js";
import { ConnectorError } from "../outbound/index.js";
import { type CustomApi, LONGEST_NAME, type Operation, toCustomApi } from "./operation.js";
import { groupServerOf, isAbsolute, ownServerOf, secretHeaderOf } from "./servers.js";
import { upgradeOperation, upgradeSettings } from "./swagger.js";

export interface OpenApiImport {
  readonly title: string;
  /** The first server's URL, if it is absolute. */
  readonly base_url?: string;
  /** The header in which the API takes a key, if it does not take a bearer token. */
  readonly secret_header?: string;
  readonly tools: CustomApi[];
  /** One for each operation that was left out, with the reason. */
  readonly notes: string[];
  /** What else to know before importing, such as an optional parameter that a tool lacks. */
  readonly warnings?: string[];
}

/** Each tool gets its own copy of the schemas that it uses, so the tools can be far larger than the file. */
const MAX_TOTAL_CHARACTERS = 20_000_000;
/** For the same reason the work can be far larger, even for operations that are then left out. */
const MAX_CPU_MICROSECONDS = 5_000_000;

/** Any other key of a path is taken for a method, so that a misspelt one gets a note. */
const NOT_A_METHOD = /^(x-.*|summary|description|servers|parameters|additionalOperations)$/;

/** Gives `undefined` if the description is at fault, and hands `report` the reason. */
function attempt<Result>(read: () => Result, report: (reason: string) => void): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ConnectorError)) throw error;
    report(error.message);
    return undefined;
  }
}

function listOperations(
  { resolve }: References,
  document: JsonObject,
  leaveOut: (label: string) => (reason: string) => void,
): Operation[] {
  const paths = Object.entries(resolve(document.paths)).filter(([path]) => !path.startsWith("x-"));
  return paths.flatMap(([path, node]) => {
    const item = attempt(() => resolve(node), leaveOut(path)) ?? {};
    const entries = Object.entries({ ...item, ...objectAt(item.additionalOperations) });
    return entries
      .filter(([key]) => !NOT_A_METHOD.test(key))
      .flatMap(([key, value]) => {
        const method = key.toUpperCase();
        const own = attempt(() => resolve(value), leaveOut(`${method} ${path}`));
        const parameters = [...listAt(item.parameters), ...listAt(own?.parameters)];
        return own ? [{ method, path, fields: { servers: item.servers, ...own, parameters } }] : [];
      });
  });
}

function uniqueName(wanted: string, taken: ReadonlyMap<string, unknown>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) {
    name = `${wanted.slice(0, LONGEST_NAME - `_${number}`.length)}_${number}`;
  }
  return name;
}

/** Turns a parsed description into tools. Every operation becomes one tool or one note. */
export function readDescription(document: JsonObject, folder?: Folder): OpenApiImport {
  const isVersion = (value: unknown, major: number): boolean =>
    typeof value !== "object" && String(value).split(".")[0] === String(major);
  const isSwagger = isVersion(document.swagger, 2);
  if (!isSwagger && !isVersion(document.openapi, 3)) {
    throw new ConnectorError(
      'This is not an OpenAPI 3 file, nor a Swagger 2 one: it needs a field such as "openapi: 3.1.0".',
    );
  }
  const references = readReferences(document, folder);
  const tools = new Map<string, CustomApi>();
  const [notes, warnings]: [string[], string[]] = [[], []];
  const leaveOut = (label: string) => (reason: string) => void notes.push(`${label} was left out. ${reason}`);

  const operations = listOperations(references, document, leaveOut);
  if (operations.length + notes.length === 0)
    throw new ConnectorError('The file has no operations under "paths".');
  if (operations.length > MAX_TOOLS) {
    throw new ConnectorError(`The file has more than ${MAX_TOOLS.toLocaleString("en")} operations.`);
  }
  const settings = isSwagger ? upgradeSettings(document) : document;
  const groupUrl = groupServerOf(
    settings,
    operations.map(({ fields }) => fields),
  );

  const start = process.cpuUsage();
  let characters = 0;
  for (const { method, path, fields: written } of operations) {
    const lacks: string[] = [];
    const tool = attempt(
      () => {
        const fields = isSwagger ? upgradeOperation(references, document, written) : written;
        const reading = { ...references, warn: (sentence: string) => void lacks.push(sentence) };
        return toCustomApi(reading, { method, path, fields, base_url: ownServerOf(fields, groupUrl) });
      },
      leaveOut(`${method} ${path}`),
    );
    characters += JSON.stringify(tool ?? "").length;
    if (characters > MAX_TOTAL_CHARACTERS || process.cpuUsage(start).user > MAX_CPU_MICROSECONDS) {
      throw new ConnectorError("The file's tools are too large together. Import a file with fewer paths.");
    }
    if (!tool) continue;
    const name = uniqueName(tool.name, tools);
    tools.set(name, { ...tool, name });
    if (tool.request.base_url) lacks.push(`It is sent to a server of its own, ${tool.request.base_url}.`);
    if (lacks.length > 0) warnings.push(`${name}: ${lacks.join(" ")}`);
  }

  const secret_header = attempt(
    () => secretHeaderOf(references, settings),
    (reason) => warnings.push(`The security scheme was not read. ${reason}`),
  );
  return {
    title: textAt(objectAt(document.info).title),
    ...(isAbsolute(groupUrl) && { base_url: groupUrl }),
    ...(secret_header && { secret_header }),
    tools: [...tools.values()],
    notes,
    ...(warnings.length > 0 && { warnings }),
  };
}

/** Reads an OpenAPI 3 or Swagger 2 file, in YAML or JSON, as a group of Custom APIs. */
export const readOpenApi = (text: string): OpenApiImport => readDescription(objectAt(readDocument(text)));

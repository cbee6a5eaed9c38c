import { type JsonObject, listAt, objectAt, textAt } from "../documents/json.js";
import { readDocument } from "../documents/read-document.js";
import { METHODS, PLACEHOLDER } from "../http-api/request.js";
import { MAX_TOOLS } from "../mcp/tool-list.js";
import { ConnectorError } from "../outbound/index.js";
import { type CustomApi, type Operation, toCustomApi } from "./operation.js";
import { resolve } from "./references.js";

export interface OpenApiImport {
  readonly title: string;
  /** The first server's URL, if it is absolute. */
  readonly base_url?: string;
  /** The header in which the API takes a key, if it does not take a bearer token. */
  readonly secret_header?: string;
  readonly tools: CustomApi[];
  /** Each operation that was left out, and why. */
  readonly notes: string[];
}

/** Each tool gets its own copy of the schemas that it uses, so the tools can be far larger than the file. */
const MAX_TOTAL_CHARACTERS = 20_000_000;
/** For the same reason the work can be far larger, even for operations that are then left out. */
const MAX_CPU_MICROSECONDS = 5_000_000;

function serverUrlOf(node: JsonObject): string {
  const server = objectAt(listAt(node.servers)[0]);
  return textAt(server.url).replace(PLACEHOLDER, (whole, name: string) =>
    String(objectAt(objectAt(server.variables)[name]).default ?? whole),
  );
}

function secretHeaderOf(document: JsonObject): string {
  const schemes = objectAt(objectAt(document.components).securitySchemes);
  const [name = ""] = [...Object.keys(objectAt(listAt(document.security)[0])), ...Object.keys(schemes)];
  const scheme = objectAt(schemes[name]);
  return scheme.type === "apiKey" && scheme.in === "header" ? textAt(scheme.name) : "";
}

function operationsOf(path: string, item: JsonObject): Operation[] {
  return Object.entries(item).flatMap(([key, value]) => {
    const method = METHODS.find((known) => known === key.toUpperCase());
    const own = objectAt(value);
    const parameters = [...listAt(item.parameters), ...listAt(own.parameters)];
    return method ? [{ method, path, fields: { servers: item.servers, ...own, parameters } }] : [];
  });
}

function readTools(document: JsonObject): Pick<OpenApiImport, "tools" | "notes"> {
  const tools = new Map<string, CustomApi>();
  const notes: string[] = [];
  const start = process.cpuUsage();
  let characters = 0;

  function attempt<Result>(label: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ConnectorError)) throw error;
      notes.push(`${label} was left out. ${error.message}`);
      return undefined;
    }
  }

  const operations = Object.entries(objectAt(document.paths)).flatMap(
    ([path, item]) => attempt(path, () => operationsOf(path, resolve(document, item))) ?? [],
  );
  if (operations.length > MAX_TOOLS) {
    throw new ConnectorError(`The file has more than ${MAX_TOOLS.toLocaleString("en")} operations.`);
  }
  for (const operation of operations) {
    const tool = attempt(`${operation.method} ${operation.path}`, () => {
      const server = serverUrlOf(operation.fields);
      if (server && server !== serverUrlOf(document))
        throw new ConnectorError(`It has its own server, ${server}.`);
      return toCustomApi(document, operation);
    });
    characters += JSON.stringify(tool ?? "").length;
    if (characters > MAX_TOTAL_CHARACTERS || process.cpuUsage(start).user > MAX_CPU_MICROSECONDS) {
      throw new ConnectorError("The file's tools are too large together. Import a file with fewer paths.");
    }
    if (!tool) continue;
    let name = tool.name;
    for (let number = 2; tools.has(name); number++) name = `${tool.name}_${number}`;
    tools.set(name, { ...tool, name });
  }
  return { tools: [...tools.values()], notes };
}

/** Reads an OpenAPI 3 file, in YAML or JSON, as a group of Custom APIs. */
export function readOpenApi(text: string): OpenApiImport {
  const document = objectAt(readDocument(text));
  if (document.swagger !== undefined) {
    throw new ConnectorError("This is a Swagger 2.0 file. Convert it to OpenAPI 3 first.");
  }
  if (typeof document.openapi === "object" || !/^3(\.|$)/.test(String(document.openapi))) {
    throw new ConnectorError('This is not an OpenAPI 3 file: it needs a field such as "openapi: 3.1.0".');
  }
  const { tools, notes } = readTools(document);
  if (tools.length + notes.length === 0)
    throw new ConnectorError('The file has no operations under "paths".');
  const [base_url, secret_header] = [serverUrlOf(document), secretHeaderOf(document)];
  return {
    title: textAt(objectAt(document.info).title),
    ...(/^https?:\/\//i.test(base_url) && { base_url }),
    ...(secret_header && { secret_header }),
    tools,
    notes,
  };
}

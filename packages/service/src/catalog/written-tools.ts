import { randomUUID } from "node:crypto";
import { checkApiRequest, readToolDefinitions } from "@rulebench/connectors";
import { type Caller, invalid, ServiceError } from "../requests/index.js";
import { checked } from "./checked.js";
import { toolId } from "./read-catalog.js";
import type { Pack, StoredTool, ToolInput } from "./schemas.js";

/**
 * Checks tools that someone wrote or imported, and gives each a new id.
 * `listPath` is where the request has the list; left out, the request is the one tool.
 */
export function readWrittenTools(
  pack: Pick<Pack, "id" | "kind">,
  inputs: readonly ToolInput[],
  listPath = "",
): StoredTool[] {
  const definitions = checked(listPath, () => readToolDefinitions(inputs));
  return definitions.map((tool, index) => {
    const request = inputs[index]?.request;
    const path = listPath ? `${listPath}[${index}].request` : "request";
    if (pack.kind !== "custom_api") {
      if (request) throw invalid(path, "Only a Custom API has a request.");
      return { id: toolId(pack.id, tool.name), ...tool };
    }
    if (!request) throw invalid(path, "A Custom API needs a request, with its method and path.");
    checked(path, () => checkApiRequest(request, tool.input_schema));
    return { id: randomUUID(), ...tool, request };
  });
}

/** Edit access covers requests under the addresses that an admin has chosen, since the pack's secret goes to them. */
export function checkOwnServers(
  caller: Caller,
  before: readonly StoredTool[],
  after: readonly StoredTool[],
): void {
  if (caller.role === "admin") return;
  const chosen = new Set(before.map(({ request }) => request?.base_url));
  const moved = after.find(({ request }) => request?.base_url !== undefined && !chosen.has(request.base_url));
  if (moved) throw new ServiceError("forbidden", `Only an admin may give ${moved.name} a server of its own.`);
}

const addressOf = ({ request }: StoredTool): string => `${request?.method} ${request?.path}`;

/**
 * The tool that each imported one updates. A Custom API is known by its method and path, whatever it has been
 * renamed to here; failing that, by its name. One whose method changed is a new tool, to be reviewed again.
 */
function matchImported(
  existing: readonly StoredTool[],
  imported: readonly StoredTool[],
): Map<StoredTool, StoredTool> {
  const matches = new Map<StoredTool, StoredTool>();
  const keys: ((tool: StoredTool) => string)[] = [
    (tool) => `${addressOf(tool)} ${tool.name}`,
    (tool) => (tool.request ? addressOf(tool) : tool.name),
    (tool) => `${tool.request?.method} ${tool.name}`,
  ];
  for (const keyOf of keys) {
    const matched = new Set(matches.values());
    const free = new Map(existing.filter((tool) => !matched.has(tool)).map((tool) => [keyOf(tool), tool]));
    for (const tool of imported) {
      const match = matches.has(tool) ? undefined : free.get(keyOf(tool));
      if (!match) continue;
      matches.set(tool, match);
      free.delete(keyOf(tool));
    }
  }
  return matches;
}

/** An updated tool keeps its id and its name, since settings and rules refer to it by those. */
export function mergeImported(
  existing: readonly StoredTool[],
  imported: readonly StoredTool[],
  removeMissing: boolean,
): StoredTool[] {
  const matches = matchImported(existing, imported);
  const updated = new Set(matches.values());
  const merged = imported.map((tool) => {
    const { id, name } = matches.get(tool) ?? tool;
    return { ...tool, id, name };
  });
  return removeMissing ? merged : [...merged, ...existing.filter((tool) => !updated.has(tool))];
}

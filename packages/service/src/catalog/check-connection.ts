import { describeFailure, listPluginTools, portOf } from "@rulebench/connectors";
import { invalid } from "../requests/index.js";
import { outboundOf, type Service } from "../runtime/index.js";
import { checked } from "./checked.js";
import { isLoaded } from "./load-tools.js";
import type { PackConnection } from "./schemas.js";
import { pluginOf, sourcesOf, stdioServer } from "./sources.js";
import { meansOf } from "./workspace-access.js";

interface Problem {
  readonly field: string;
  readonly message: string;
}

function addressOf(connection: PackConnection): { field: string; text: string } | undefined {
  if ("url" in connection) return { field: "url", text: connection.url };
  return "base_url" in connection ? { field: "base_url", text: connection.base_url } : undefined;
}

/** What the operator has yet to set for a connection. Finding out sends nothing. */
export async function setupProblemOf(
  service: Service,
  workspaceId: string,
  connection: PackConnection,
): Promise<Problem | undefined> {
  const { outbound, sources } = await meansOf(service, workspaceId);
  const address = addressOf(connection);
  let field = address?.field ?? "server";
  try {
    if (connection.kind === "mcp_stdio") stdioServer(sources, connection.server);
    if (address) outbound.checkHost(new URL(address.text).hostname, portOf(new URL(address.text)));
    field = "secret";
    if ("secret" in connection) outbound.credentials(connection);
    return undefined;
  } catch (error) {
    return { field, message: describeFailure(error) };
  }
}

/** Refuses a connection that is wrong as it is written, naming the field. */
export async function checkConnection(
  service: Service,
  workspaceId: string,
  connection: PackConnection,
): Promise<void> {
  if (connection.kind === "built_in") throw invalid("connection.kind", "The built-in pack is always there.");
  const address = addressOf(connection);
  if (address && !URL.canParse(address.text))
    throw invalid(`connection.${address.field}`, "Is not a valid address.");
  if (connection.kind === "custom_api" && connection.base_url.includes("?")) {
    throw invalid("connection.base_url", "May not have a query. Put it in each Custom API's path.");
  }
  if (connection.kind === "plugin") {
    const sources = await sourcesOf(service);
    const plugin = checked("connection.plugin", () => pluginOf(sources, connection.plugin));
    await listPluginTools(plugin, connection.config).catch((error) => {
      throw invalid("connection.config", describeFailure(error, outboundOf(service).hideSecrets));
    });
  }
  // Rules and mocks can use a Custom API that is never called, so its host and secret may come later.
  const problem = isLoaded(connection) && (await setupProblemOf(service, workspaceId, connection));
  if (problem) throw invalid(`connection.${problem.field}`, problem.message);
}

import { ConnectorError, type Outbound } from "@rulebench/connectors";
import { sql } from "kysely";
import { cachedPerWorkspace, type Environment, outboundOf } from "../runtime/index.js";
import { type Sources, sourcesOf } from "./sources.js";

const SETTING = "RULEBENCH_WORKSPACE_ACCESS";
const ALL = "*";
const WORKSPACE_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Reads `ID=NAME,NAME; ID=NAME`. It takes ids, since any admin can give a workspace any name. */
export function readWorkspaceAccess(env: Environment): Map<string, string[]> {
  const given = new Map<string, string[]>();
  for (const entry of (env[SETTING] ?? "").split(/[;\n]/).filter((text) => text.trim() !== "")) {
    const [start = "", list, ...rest] = entry.split("=");
    const id = start.trim().toLowerCase();
    if (list === undefined || rest.length > 0 || !(id === ALL || WORKSPACE_ID.test(id))) {
      throw new Error(
        `${SETTING} must be entries such as WORKSPACE_ID=RULEBENCH_SECRET_CRM,files with ";" between them. A workspace's id is in GET /api/v1/me.`,
      );
    }
    given.set(id, [...(given.get(id) ?? []), ...list.split(",").map((name) => name.trim())]);
  }
  return given;
}

/** The way out and the sources, with only the secrets and stdio servers that a workspace was given. */
export const meansOf = cachedPerWorkspace(
  async (service, workspaceId): Promise<{ outbound: Outbound; sources: Sources }> => {
    const { is_first } = await service.db
      .selectFrom("workspaces")
      .select(sql<boolean>`is_first`.as("is_first"))
      .where("id", "=", workspaceId)
      .executeTakeFirstOrThrow();
    const given = readWorkspaceAccess(service.settings.env);
    const names = [...(given.get(workspaceId) ?? (is_first ? [ALL] : [])), ...(given.get(ALL) ?? [])];
    const owns = (name: string): boolean => names.includes(ALL) || names.includes(name);
    // It is the same whether or not the name exists, so that another workspace's names cannot be guessed.
    const refusal = (name: string): ConnectorError =>
      new ConnectorError(
        `${name} has not been given to this workspace. The operator can add ${workspaceId}=${name} to ${SETTING}, and restart the server.`,
      );
    const checkSecret = (name: string | undefined): void => {
      if (name?.startsWith("RULEBENCH_SECRET_") && !owns(name)) throw refusal(name);
    };

    const [outbound, sources] = [outboundOf(service), await sourcesOf(service)];
    return {
      outbound: {
        ...outbound,
        secretNames: outbound.secretNames.filter(owns),
        secret(name) {
          checkSecret(name);
          return outbound.secret(name);
        },
        credentials(connection) {
          checkSecret(connection.secret);
          return outbound.credentials(connection);
        },
      },
      sources: {
        ...sources,
        servers: new Map([...sources.servers].filter(([name]) => owns(name))),
        refusalOf: (name) => (owns(name) ? undefined : refusal(name)),
      },
    };
  },
);

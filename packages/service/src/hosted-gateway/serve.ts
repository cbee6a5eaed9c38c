import { type Exchange, type HttpReply, serveMcp } from "@rulebench/gateway";
import { type Caller, ServiceError } from "../requests/index.js";
import { perService, type Service } from "../runtime/index.js";
import { requireWritingKey } from "../workspaces/index.js";
import { listServedTools } from "./list-tools.js";
import { notesFor } from "./notes.js";
import { openCall } from "./open-call.js";
import { servedTo } from "./served-tools.js";

export const underWayOf = perService(() => new Set<Promise<unknown>>());

/** Answers one request to `/mcp`, or with a pack's name to `/mcp/NAME`. */
export async function serveHostedGateway(
  service: Service,
  caller: Caller,
  packName: string | undefined,
  exchange: Exchange,
): Promise<HttpReply> {
  if (caller.role === "service")
    throw new ServiceError("forbidden", "This is a service's key. The hosted gateway takes a member's.");
  requireWritingKey(caller);
  if (!(await servedTo(service, caller, packName)).exists()) {
    throw new ServiceError(
      "not_found",
      `No pack called ${JSON.stringify(packName)} is served to you. An admin can switch serving on, and give you execute access.`,
    );
  }
  const reply = serveMcp(
    {
      serverInfo: { name: packName ?? "rulebench", version: "0.2.0" },
      person: caller.id,
      notes: notesFor(service, caller),
      listTools: (host) => listServedTools(service, caller, { packName, host }),
      openCall: (call) => openCall(service, caller, packName, call),
    },
    exchange,
  );
  underWayOf(service).add(reply);
  return reply.finally(() => underWayOf(service).delete(reply));
}

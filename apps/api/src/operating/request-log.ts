import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { FastifyInstance } from "fastify";

/** A proxy's id is kept, so that one request can be followed through both logs. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers["x-request-id"];
  return typeof given === "string" && /^[\w.:-]{1,100}$/.test(given) ? given : randomUUID();
}

/**
 * One line per request. It names the route and not the address, and holds no header or body, as any of those
 * may carry a secret. Requests that succeed are logged at `debug`, since there may be thousands a second.
 */
export function logRequests(app: FastifyInstance): void {
  app.addHook("onResponse", (request, reply, done) => {
    const status = reply.statusCode;
    const level = status >= 500 ? "error" : status >= 400 ? "info" : "debug";
    request.log[level](
      {
        method: request.method,
        route: request.routeOptions.url,
        status,
        ms: Math.round(reply.elapsedTime),
        workspace_id: request.caller?.workspace_id,
        caller_id: request.caller?.id,
      },
      "Answered a request",
    );
    done();
  });
}

import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { metricsOf, type Service } from "@rulebench/service";
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from "fastify";

/** A proxy's id is kept, so that one request can be followed through both logs. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers["x-request-id"];
  return typeof given === "string" && /^[\w.:-]{1,100}$/.test(given) ? given : randomUUID();
}

export const logOf = ({ log, id }: FastifyRequest): FastifyBaseLogger => log.child({ request_id: id });

/**
 * Times each request, and logs one line for it. That names the route, and holds no address, header or body, as
 * any of those may carry a secret. Requests that succeed are logged at `debug`, since they may be thousands a second.
 */
export function observeRequests(app: FastifyInstance, service: Service): void {
  const { requestSeconds } = metricsOf(service);
  app.addHook("onResponse", (request, reply, done) => {
    const status = reply.statusCode;
    const route = request.is404 ? "other" : `${request.method} ${request.routeOptions.url}`;
    requestSeconds.observe({ route, status }, reply.elapsedTime / 1000);
    const level = status >= 500 ? "error" : status >= 400 ? "info" : "debug";
    if (service.log.isLevelEnabled(level)) {
      const { workspace_id, id: caller_id } = request.caller ?? {};
      logOf(request)[level](
        { route, status, ms: Math.round(reply.elapsedTime), workspace_id, caller_id },
        "Answered a request",
      );
    }
    done();
  });
}

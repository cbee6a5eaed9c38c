import {
  callerOfBearer,
  describeProvider,
  type Service,
  ServiceError,
  serveHostedGateway,
} from "@rulebench/service";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { signalOf } from "../http/api.js";
import { refusalOfShape } from "../http/json-size.js";
import { keyOf } from "../http/permissions.js";
import { ownAddress } from "../operating/address.js";
import { logOf } from "../operating/requests.js";
import { mcpReply } from "./event-stream.js";

const METADATA = "/.well-known/oauth-protected-resource";
const BODY_LIMIT = 16 * 1024 * 1024;

type Route = { Params: { pack?: string }; Body: string };

const pathOf = ({ params: { pack } }: FastifyRequest<Route>): string =>
  pack ? `/mcp/${encodeURIComponent(pack)}` : "/mcp";

/** The hosted gateway, and the metadata by which its clients find the sign-on provider. */
export function mcpRoutes(app: FastifyInstance, service: Service): void {
  const { settings } = service;
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (_request, text, done) =>
    done(refusalOfShape(text) ?? null, text),
  );

  /** Before the body is read. A browser's sign-in counts for nothing here. */
  async function authenticate(request: FastifyRequest<Route>, reply: FastifyReply): Promise<void> {
    const address = ownAddress(settings, request);
    const { origin } = request.headers;
    if (origin !== undefined && origin !== address)
      throw new ServiceError("forbidden", "A page of another site cannot use the hosted gateway.");
    const bearer = keyOf(request);
    const path = pathOf(request);
    try {
      if (bearer === undefined)
        throw new ServiceError(
          "unauthenticated",
          'Send a key or an access token as "Authorization: Bearer …".',
        );
      request.caller = await callerOfBearer(service, bearer, [address + path, `${address}/mcp`]);
    } catch (error) {
      if (settings.signOn && (error as ServiceError).code === "unauthenticated") {
        const invalid = bearer === undefined ? "" : 'error="invalid_token", ';
        reply.header("www-authenticate", `Bearer ${invalid}resource_metadata="${address}${METADATA}${path}"`);
      }
      throw error;
    }
  }

  async function serve(request: FastifyRequest<Route>, reply: FastifyReply): Promise<FastifyReply> {
    const { caller, params, headers, body = "" } = request;
    const { send, end, isStream } = mcpReply(reply);
    try {
      const exchange = { headers, body, left: signalOf(reply), send };
      return end(await serveHostedGateway(service, caller, params.pack || undefined, exchange));
    } catch (error) {
      if (!isStream()) throw error;
      logOf(request).error({ err: error }, "A request failed");
      reply.raw.destroy();
      return reply;
    }
  }

  for (const url of ["/mcp", "/mcp/:pack"]) {
    app.post<Route>(url, { onRequest: authenticate, bodyLimit: BODY_LIMIT }, serve);
    // There is no stream of the server's own to open, and no session to end.
    app.route<Route>({
      method: ["GET", "DELETE"],
      url,
      onRequest: authenticate,
      handler: (_request, reply) => reply.code(405).header("allow", "POST").send(),
    });
  }
  for (const url of ["", "/mcp", "/mcp/:pack"]) {
    app.get<Route>(METADATA + url, async (request) => ({
      resource: ownAddress(settings, request) + pathOf(request),
      ...(await describeProvider(service)),
    }));
  }
}

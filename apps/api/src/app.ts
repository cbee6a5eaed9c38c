import { fileURLToPath } from "node:url";
import cookie from "@fastify/cookie";
import type { Caller, Service } from "@rulebench/service";
import { type FastifyBaseLogger, type FastifyInstance, fastify, LogController } from "fastify";
import type { Api, Routes } from "./http/api.js";
import { sendError } from "./http/errors.js";
import { setHeaders } from "./http/headers.js";
import { describeApi } from "./http/openapi.js";
import { servePages } from "./http/pages.js";
import { enforcePermissions } from "./http/permissions.js";
import { limitRates } from "./http/rate-limits.js";
import { validateRequests } from "./http/validation.js";
import { mcpRoutes } from "./mcp/routes.js";
import { healthRoutes } from "./operating/health.js";
import { observeRequests, requestIdOf } from "./operating/requests.js";
import { ROUTES } from "./routes/index.js";

// The same from `src` and from `dist`.
const WEB_APP = fileURLToPath(new URL("../../web/dist", import.meta.url));

/** The whole app, as production and the tests both run it. */
export async function buildApp(
  service: Service,
  routes: readonly Routes[] = ROUTES,
): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: service.log as FastifyBaseLogger,
    genReqId: requestIdOf,
    logController: new LogController({ disableRequestLogging: true }),
    // Most requests log nothing, so none is given a logger of its own: see `logOf`.
    childLoggerFactory: (logger) => logger,
    bodyLimit: 4 * 1024 * 1024,
    requestTimeout: 120_000,
    routerOptions: { maxParamLength: 4096 },
    frameworkErrors: sendError,
  });
  app.setErrorHandler(sendError);
  app.decorateRequest("caller", null as unknown as Caller);
  setHeaders(app);
  observeRequests(app, service);
  healthRoutes(app, service);
  await app.register(cookie, { hook: false });
  await describeApi(app);
  await servePages(app, WEB_APP);

  app.register(async (mcp) => mcpRoutes(mcp, service));
  app.register(
    async (api: Api) => {
      enforcePermissions(api, service);
      validateRequests(api);
      await limitRates(api, service);
      for (const addRoutes of routes) addRoutes(api, service);
    },
    { prefix: "/api/v1" },
  );
  return app;
}

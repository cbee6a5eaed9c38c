import { checkDatabase, readMetrics, type Service } from "@rulebench/service";
import type { FastifyInstance } from "fastify";

/** /healthz says that the process is alive, and /readyz that it can answer: a restart cures only the first. */
export function healthRoutes(app: FastifyInstance, service: Service): void {
  app.get("/healthz", () => ({ status: "ok" }));
  app.get("/readyz", async () => {
    await checkDatabase(service);
    return { status: "ready" };
  });
  app.get("/metrics", async ({ headers }, reply) => {
    const { type, text } = await readMetrics(service, headers.authorization);
    return reply.type(type).send(text);
  });
}

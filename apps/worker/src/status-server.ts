import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { checkDatabase, readMetrics, type Service, ServiceError, StartUpError } from "@rulebench/service";

/** The worker's /healthz, /readyz and /metrics. */
export async function serveStatus(service: Service, port: number): Promise<Server> {
  async function answer({ url, headers }: IncomingMessage): Promise<{ type: string; text: string }> {
    if (url === "/metrics") return readMetrics(service, headers.authorization);
    if (url === "/readyz") await checkDatabase(service);
    else if (url !== "/healthz")
      throw new ServiceError("not_found", "The worker answers /healthz, /readyz and /metrics.");
    return { type: "text/plain", text: "ok" };
  }

  const server = createServer((request, response) => {
    answer(request).then(
      ({ type, text }) => response.writeHead(200, { "content-type": type }).end(text),
      ({ status = 500, message }: ServiceError) =>
        response.writeHead(status, { "content-type": "text/plain" }).end(message),
    );
  });
  await once(server.listen(port, service.settings.host), "listening").catch((error: Error) => {
    throw new StartUpError(`It cannot listen on RULEBENCH_WORKER_PORT ${port}: ${error.message}`);
  });
  return server;
}

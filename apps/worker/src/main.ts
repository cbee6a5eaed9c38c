import type { AddressInfo } from "node:net";
import { openService, runProgram, StartUpError, startWorker } from "@rulebench/service";
import { serveStatus } from "./status-server.js";

await runProgram(async (onStop) => {
  if (!process.env.DATABASE_URL?.trim()) {
    throw new StartUpError(
      "The worker needs DATABASE_URL. On the embedded database, the API runs the jobs itself.",
    );
  }
  const service = await openService(process.env);
  onStop(service.close);

  const { workerPort } = service.settings;
  const server = workerPort === undefined ? undefined : await serveStatus(service, workerPort);
  onStop(() => server?.close());
  onStop(startWorker(service).stop);
  const port = server ? `, with its status on port ${(server.address() as AddressInfo).port}` : "";
  console.log(`The Rulebench worker is ready${port}`);
});

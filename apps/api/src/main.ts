import type { AddressInfo } from "node:net";
import { ensureFirstWorkspace, openService, runProgram, StartUpError, startWorker } from "@rulebench/service";
import { buildApp } from "./app.js";
import { addressOf } from "./operating/address.js";

/** How long requests under way may take once the server is asked to stop. */
const DRAIN_MS = 10_000;

await runProgram(async (onStop) => {
  const service = await openService(process.env);
  onStop(service.close);
  const { host, port, databaseUrl, dataDir } = service.settings;

  // The embedded database takes one process, so that one runs the jobs too.
  if (!databaseUrl) onStop(startWorker(service).stop);

  const app = await buildApp(service);
  await app.ready();
  onStop(() => {
    setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
    setInterval(() => app.server.closeIdleConnections(), 50);
    return app.close();
  });

  // Printed before listening, so that a taken port cannot lose the only copy.
  const first = await ensureFirstWorkspace(service);
  if (first?.madeKey) console.log(`The admin's API key, shown only this once:\n  ${first.madeKey}`);

  await app.listen({ host, port }).catch((error: Error) => {
    throw new StartUpError(`It cannot listen on HOST ${host} and PORT ${port}: ${error.message}`);
  });
  const address = addressOf(service.settings, (app.server.address() as AddressInfo).port);
  if (first)
    console.log(`Sign in as the admin with this link, which works once:\n  ${address}${first.signInPath}`);
  console.log(
    `Rulebench is ready at ${address}, on ${databaseUrl ? "PostgreSQL" : `the embedded database in ${dataDir}`}`,
  );
});

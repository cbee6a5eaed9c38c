import { openService, runProgram, StartUpError, startWorker } from "@rulebench/service";

await runProgram(async (onStop) => {
  if (!process.env.DATABASE_URL?.trim()) {
    throw new StartUpError(
      "The worker needs DATABASE_URL. On the embedded database, the API runs the jobs itself.",
    );
  }
  const service = await openService(process.env);
  onStop(service.close);
  onStop(startWorker(service).stop);
  console.log("The Rulebench worker is ready");
});

#!/usr/bin/env node
import { reportFailure } from "./exit.js";
import { run } from "./program.js";

// Hosts of a hook carry on after exit code 1, Node's own for a crash, and 1 elsewhere means "refused".
process.on("uncaughtException", (error) => process.exit(reportFailure(error)));

run(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = reportFailure(error);
});

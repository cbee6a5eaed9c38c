#!/usr/bin/env node
// Built as CommonJS, since starting Node's loader of ES modules would add a fifth to a hook's time.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runWithCodeCache } from "./hook/code-cache.js";

// Node's own code for a crash is 1, which here means "not allowed" and to a hook's host means "carry on".
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(2);
});

// A hook starts once for every tool call, so it has a bundle of its own: see tsup.config.ts.
const [command, next] = process.argv.slice(2);
if (command === "hook" && next !== "install") runWithCodeCache(join(__dirname, "hook.cjs"));
else void import(pathToFileURL(join(__dirname, "all-commands.mjs")).href);

#!/usr/bin/env node
import { runWithCodeCache } from "./hook/code-cache.js";

// Node's own code for a crash is 1, which here means "not allowed" and to a hook's host means "carry on".
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(2);
});

// A hook starts once for every tool call, so it has a bundle of its own: see tsup.config.ts.
const [command, next] = process.argv.slice(2);
if (command === "hook" && next !== "install") runWithCodeCache(new URL("hook.cjs", import.meta.url));
else await import("./all-commands.js");

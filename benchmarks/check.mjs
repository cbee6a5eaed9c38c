// Whether `rulebench check` holds steady memory as its input grows, and how fast it goes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { figure, printTable } from "./support/measure.mjs";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const sample = readFileSync(inRepository("examples/policies/calls.jsonl"), "utf8").trim().split("\n");
const BLOCK_LINES = 1000;
const block = Array.from({ length: BLOCK_LINES }, (_, n) => `${sample[n % sample.length]}\n`).join("");
const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

async function measure(calls) {
  const policy = inRepository("examples/policies/support-agent.yaml");
  const command = [inRepository("apps/cli/dist/main.js"), "check", "--policy", policy, "--group", "support"];
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_PEAK, ...command, "--json"]);
  let decisions = 0;
  child.stdout.on("data", (chunk) => {
    for (let at = chunk.indexOf("\n"); at !== -1; at = chunk.indexOf("\n", at + 1)) decisions++;
  });
  const [peakKib] = await Promise.all([
    text(child.stderr),
    pipeline(Array(calls / BLOCK_LINES).fill(block), child.stdin),
    once(child, "close"),
  ]);
  if (decisions !== calls) throw new Error(`${decisions} decisions for ${calls} calls: ${peakKib}`);
  const seconds = (performance.now() - start) / 1000;
  return [figure(calls), figure(peakKib / 1024), figure(seconds), figure(calls / seconds)];
}

const rows = [];
for (const calls of [10_000, 100_000, 1_000_000]) rows.push(await measure(calls));
printTable([["Calls", "Peak memory, MiB", "Seconds", "Calls a second"], ...rows]);

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * Like `millisecondsOf`, less any time spent waiting for a core. Processor time leaves that out but counts the helper
 * threads, so the smaller of the two is nearest. It suits only work that neither waits nor starts a process.
 */
export function busyMillisecondsOf(work) {
  const before = process.cpuUsage();
  const elapsed = millisecondsOf(work);
  const { user, system } = process.cpuUsage(before);
  return Math.min(elapsed, (user + system) / 1000);
}

/**
 * Times several tasks in turn, round after round, so that a busy moment slows them all alike.
 * Gives each one's median milliseconds for a run. In each round, a task is repeated until it has had `sliceMs`.
 */
export function interleave(tasks, { rounds = 15, sliceMs = 5, warmUpMs = 100, timer = millisecondsOf } = {}) {
  const meanOver = (budgetMs, task) => {
    let spent = 0;
    let runs = 0;
    do {
      spent += timer(task);
      runs++;
    } while (spent < budgetMs);
    return spent / runs;
  };
  const timed = Object.entries(tasks).map(([name, task]) => ({ name, task, samples: [] }));
  for (const { task } of timed) meanOver(warmUpMs, task);
  for (let round = 0; round < rounds; round++) {
    for (const { task, samples } of timed) samples.push(meanOver(sliceMs, task));
  }
  return Object.fromEntries(timed.map(({ name, samples }) => [name, median(samples)]));
}

/** The bytes in use on the heap, after collecting garbage. It needs --expose-gc, which the runner passes. */
export function heapInUse() {
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/**
 * Calls an exported function of a module in `count` fresh processes, one after another, with `{ ...input, seed }`.
 * The compiler's choices differ from one process to the next, so a single one can mislead.
 */
export function inProcesses(moduleUrl, exportName, input, count = 5) {
  const trial = fileURLToPath(new URL("trial.mjs", import.meta.url));
  return Array.from({ length: count }, (_, index) => {
    const args = [
      "--expose-gc",
      trial,
      String(moduleUrl),
      exportName,
      JSON.stringify({ ...input, seed: index + 1 }),
    ];
    return JSON.parse(
      execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
    );
  });
}

/** Three significant digits, with thousands separated. */
export const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/** The median and the range: "4.2 (3.9 to 4.6)". */
export const spread = (values) =>
  `${figure(median(values))} (${figure(Math.min(...values))} to ${figure(Math.max(...values))})`;

/** Prints a Markdown table, ready for the docs. The first row is the heading. */
export function printTable([heading, ...rows]) {
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...rows].map((row) => String(row[column]).length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => String(cell).padEnd(widths[column])).join(" | ")} |`;
  console.log([heading, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n"), "\n");
}

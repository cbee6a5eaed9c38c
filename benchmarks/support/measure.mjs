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
 * Times several tasks in turn, round after round, so that a busy moment slows them all alike.
 * Gives each one's median milliseconds for a run. A short task is repeated until it fills `sliceMs`.
 */
export function interleave(tasks, { rounds = 15, sliceMs = 5, warmUpMs = 100 } = {}) {
  const timed = Object.entries(tasks).map(([name, task]) => {
    let spent = 0;
    let last;
    do {
      last = millisecondsOf(task);
      spent += last;
    } while (spent < warmUpMs);
    return { name, task, repeats: Math.ceil(sliceMs / last), samples: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { task, repeats, samples } of timed) {
      const total = millisecondsOf(() => {
        for (let repeat = 0; repeat < repeats; repeat++) task();
      });
      samples.push(total / repeats);
    }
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

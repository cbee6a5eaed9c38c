import { figure, inProcesses, median, printTable, spread } from "./measure.mjs";

export const TRIALS = new URL("engine-trials.mjs", import.meta.url);

const SIZES = [10, 100, 1000, 10_000];

/** Runs a trial at each size of policy, and prints each engine's time and how many times Rulebench's that is. */
export function printPeerTable(trial) {
  const results = SIZES.map((rules) => inProcesses(TRIALS, trial, { rules }));
  const engines = Object.keys(results[0][0]);
  const heading = (title) => [title, ...SIZES.map((size) => `${figure(size)} rules`)];
  const row = (name, cell) => [name, ...results.map(cell)];

  printTable([
    heading("Nanoseconds a decision"),
    ...engines.map((name) => row(name, (runs) => figure(median(runs.map((run) => run[name]))))),
  ]);
  printTable([
    heading("Rulebench is so many times as fast as"),
    ...engines
      .slice(1)
      .map((name) => row(name, (runs) => spread(runs.map((run) => run[name] / run.Rulebench)))),
  ]);
}

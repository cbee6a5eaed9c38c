// Policies and calls that defeat an index by tool, against a plain scan, with the heap's growth over 50,000 calls.
import { SHAPES } from "./support/engine-trials.mjs";
import { figure, inProcesses, median, printTable, spread } from "./support/measure.mjs";
import { TRIALS } from "./support/peer-table.mjs";

const rows = Object.keys(SHAPES).map((shape) => {
  const runs = inProcesses(TRIALS, "hardShape", { shape, rules: 1000 });
  return [
    shape,
    figure(median(runs.map((run) => run.Rulebench))),
    figure(median(runs.map((run) => run["Plain scan"]))),
    spread(runs.map((run) => run["Plain scan"] / run.Rulebench)),
    Math.round(Math.max(...runs.map((run) => run.growth)) / 1024),
  ];
});
printTable([
  ["1,000 rules", "Rulebench, ns", "Plain scan, ns", "Times as fast", "Most heap growth, KiB"],
  ...rows,
]);

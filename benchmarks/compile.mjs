// How the time and memory of `compilePolicy`, checking included, grow with the number of rules.
import { figure, inProcesses, median, printTable, spread } from "./support/measure.mjs";
import { TRIALS } from "./support/peer-table.mjs";

const sizes = [1000, 10_000, 100_000].map((rules) => {
  const runs = inProcesses(TRIALS, "compileCost", { rules });
  return {
    rules,
    times: runs.map((run) => run.milliseconds),
    megabytes: runs.map((run) => run.bytes / 2 ** 20),
  };
});

const step = (index, key) =>
  index === 0 ? "" : figure(median(sizes[index][key]) / median(sizes[index - 1][key]));
printTable([
  ["Rules", "Milliseconds", "Times the row above", "MiB kept", "Times the row above"],
  ...sizes.map(({ rules, times, megabytes }, index) => [
    figure(rules),
    spread(times),
    step(index, "times"),
    figure(median(megabytes)),
    step(index, "megabytes"),
  ]),
]);

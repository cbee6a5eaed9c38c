// What each process of the engine's benchmarks does.
import { compilePolicy } from "@rulebench/policy-core";
import { casbin, casl, cedar, plainScan, rulebench } from "./engines.mjs";
import { busyMillisecondsOf, heapInUse, interleave } from "./measure.mjs";
import { createWorkload } from "./workload.mjs";

/** Checks that the engines name the same rule for each of their calls, then gives their nanoseconds a decision. */
function race(expected, entrants, options) {
  const tasks = {};
  for (const [name, { decide, calls }] of Object.entries(entrants)) {
    const odd = calls.find((call) => decide(call) !== expected(call));
    if (odd)
      throw new Error(`${name} gives ${decide(odd)}, not ${expected(odd)}, for ${JSON.stringify(odd)}`);
    tasks[name] = () => calls.reduce((decided, call) => decided + (decide(call) === null ? 0 : 1), 0);
  }
  const times = Object.entries(
    interleave(tasks, { rounds: 9, sliceMs: 20, timer: busyMillisecondsOf, ...options }),
  );
  return Object.fromEntries(times.map(([name, ms]) => [name, (ms * 1e6) / entrants[name].calls.length]));
}

export async function againstFastPeers({ rules, seed }) {
  const workload = createWorkload({ rules, seed });
  const { calls } = workload;
  const scan = plainScan(workload);
  return race(scan, {
    Rulebench: { decide: rulebench(workload), calls },
    CASL: { decide: await casl(workload), calls },
    "Plain scan": { decide: scan, calls: calls.slice(0, 2_000_000 / rules) },
  });
}

/** These take milliseconds a call on a large policy, so they get only the first few calls. */
export async function againstSlowPeers({ rules, seed }) {
  const workload = createWorkload({ rules, seed });
  const few = workload.calls.slice(0, Math.min(200, Math.max(4, 10_000 / rules)));
  const entrants = {
    Rulebench: { decide: rulebench(workload), calls: workload.calls },
    casbin: { decide: await casbin(workload), calls: few },
    "cedar-wasm": { decide: await cedar(workload), calls: few },
  };
  return race(plainScan(workload), entrants, { rounds: 3 });
}

const starred = (random, tools) => {
  const [pack, verb, number] = random.pick(tools).name.split("_");
  return { tool: random.pick(["*", `*_${verb}_*`, `*_${number}`, `${pack}_*`, `${pack}*${verb}*`]) };
};

export const SHAPES = {
  "All rules on one tool": { toolCount: 1 },
  "All on one tool, each for a subject": { toolCount: 1, subjectShare: 1, groupCount: 1000 },
  "Every target has a *": { targetOf: starred },
  "1,000 groups, up to 100 a user": { groupCount: 1000, groupsPerUser: 100 },
  "A new tool name on each call": { newNames: true },
  "New names, and every target has a *": { newNames: true, targetOf: starred },
};

export function hardShape({ shape, rules, seed }) {
  const workload = createWorkload({ rules, seed, calls: 1000, ...SHAPES[shape] });
  const rename = (call, index) =>
    SHAPES[shape].newNames ? { ...call, tool: `${call.tool}x${index}` } : call;
  const calls = JSON.parse(JSON.stringify(workload.calls.map(rename)));
  const scan = plainScan(workload);
  const decide = rulebench(workload);
  const times = race(
    scan,
    { Rulebench: { decide, calls }, "Plain scan": { decide: scan, calls } },
    { rounds: 9 },
  );

  // The first and last batches are not compared: the set-up is freed in one, and the policy could be in the other.
  const heaps = [0, 1, 2, 3].map((batch) => {
    for (let index = 0; index < 50_000; index++)
      decide(rename(calls[index % calls.length], `${batch}_${index}`));
    return heapInUse();
  });
  return { ...times, growth: heaps[2] - heaps[1] };
}

export function compileCost({ rules, seed }) {
  const small = createWorkload({ rules: 1000, seed });
  for (let run = 0; run < 20; run++) compilePolicy(small.document, small);
  const { document, tools } = createWorkload({ rules, seed, calls: 0 });

  // Every policy is kept, as in real use. A small one that was dropped at once would escape the collector's cost.
  const count = Math.max(1, 30_000 / rules);
  const kept = [];
  const before = heapInUse();
  const total = busyMillisecondsOf(() => {
    while (kept.length < count) kept.push(compilePolicy(document, { tools }));
  });
  const bytes = heapInUse() - before;
  // Reading the document here keeps it alive, so that freeing it does not offset what was kept.
  return { milliseconds: total / kept.length, bytes: bytes / kept.length, rules: document.rules.length };
}

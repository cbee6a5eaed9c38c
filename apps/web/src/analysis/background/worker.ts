import { diffPolicies, lintPolicy } from "@rulebench/policy-core/analysis";
import type { Task } from "./tasks.js";

addEventListener("message", ({ data: task }: MessageEvent<Task>) => {
  postMessage(
    task.kind === "lint"
      ? lintPolicy(task.policy, task.options)
      : diffPolicies(task.before, task.after, task.options),
  );
});

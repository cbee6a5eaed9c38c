import { setImmediate } from "node:timers/promises";
import type { PolicyDocument } from "@rulebench/policy-core";
import { createReplay, type ReplayReport } from "@rulebench/policy-core/analysis";
import { workspacePolicyOf } from "../deciding/index.js";
import type { Service } from "../runtime/index.js";
import { type HistoryFilters, readToolHistory } from "../tool-history/index.js";
import type { ToolRules } from "../tool-rules/index.js";

interface HistoryReplay {
  readonly workspaceId: string;
  readonly draft: PolicyDocument;
  /** Left out, calls are compared with their recorded decisions. */
  readonly saved?: ToolRules;
  readonly filters?: HistoryFilters;
  readonly limit?: number;
  /** Hears how many calls are done, after each page. It can stop the replay by resolving to false. */
  onProgress?(done: number): Promise<boolean>;
}

/** Runs Tool History against a draft, newest first and a page at a time. */
export async function replayHistory(
  service: Service,
  { workspaceId, draft, saved, filters = {}, limit = Number.POSITIVE_INFINITY, onProgress }: HistoryReplay,
): Promise<{ report: ReplayReport; complete: boolean }> {
  const { tools } = await workspacePolicyOf(service, workspaceId);
  const replay = createReplay(draft, { tools, baseline: saved?.policy });
  let done = 0;
  for await (const page of readToolHistory(service, workspaceId, filters)) {
    for (const row of page) {
      if (done === limit) return { report: replay.report(), complete: false };
      const { tool, pack, user, agent, source, params, cwd, id, masked, masked_attributes, classifiers } =
        row;
      // A decision made under an earlier revision says nothing about the saved rules.
      const isComparable = !saved || row.revision === saved.revision;
      replay.add({
        id,
        call: { tool, pack, user, agent, source, params, cwd },
        decision: isComparable ? row : undefined,
        masked,
        masked_attributes,
        answers: classifiers,
      });
      done += 1;
    }
    if (onProgress && !(await onProgress(done))) return { report: replay.report(), complete: false };
    // The embedded database never yields, and requests are waiting.
    await setImmediate();
  }
  return { report: replay.report(), complete: true };
}

import { type CatalogTool, type PolicyDocument, parseDuration } from "@rulebench/policy-core";
import { createReplay, type RecordedCall, type ReplayReport } from "@rulebench/policy-core/analysis";
import { openStoredPolicy, type PolicyText } from "../tool-rules/read-policy.js";

interface ReplayInput {
  readonly draft: PolicyText;
  readonly baseline: PolicyText | undefined;
  readonly tools: readonly CatalogTool[];
  readonly since: number | undefined;
}

/** A call that is not counted only enters memory. */
export type ReplayPage = readonly { recorded: RecordedCall; isCounted: boolean }[];

/** How far back these policies remember. Undefined if they keep no memory of calls. */
export function reachOf(policies: readonly PolicyText[]): number | undefined {
  const windows = policies
    .flatMap((text) => Object.values((JSON.parse(text) as PolicyDocument).memory ?? {}))
    .map(({ within = "" }) => parseDuration(within) ?? Number.POSITIVE_INFINITY);
  return windows.length > 0 ? Math.max(...windows) : undefined;
}

export async function replayPages(
  { draft, baseline, ...options }: ReplayInput,
  pages: AsyncIterable<ReplayPage>,
): Promise<ReplayReport> {
  const replay = createReplay(openStoredPolicy(draft), {
    ...options,
    baseline: baseline && openStoredPolicy(baseline),
  });
  for await (const page of pages) {
    for (const { recorded, isCounted } of page) {
      if (isCounted) replay.add(recorded);
      else replay.remember(recorded);
    }
  }
  return replay.report();
}

import { type Static, Type } from "@sinclair/typebox";
import { invalid, Timestamp } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { countCalls } from "./counts.js";
import { type HistoryScope, millisecondsOf, selectCalls } from "./reading.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const WIDTHS = [MINUTE, 5 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 12 * HOUR, DAY, 7 * DAY, 30 * DAY];
const MOST_BUCKETS = 64;

export const HistorySummary = Type.Object({
  bucket_seconds: Type.Integer(),
  buckets: Type.Array(
    Type.Object({ start: Timestamp, allow: Type.Integer(), block: Type.Integer(), ask: Type.Integer() }),
  ),
});
export type HistorySummary = Static<typeof HistorySummary>;

/** Decisions over time. With no `since` it starts at the first matching call. */
export async function summariseToolHistory(
  service: Service,
  workspaceId: string,
  scope: HistoryScope,
): Promise<HistorySummary> {
  const calls = selectCalls(service, workspaceId, scope);
  const until = scope.until ? millisecondsOf("until", scope.until) : Date.now() + 1;
  const earliest =
    scope.since ?? (await calls.select("time").orderBy("id").limit(1).executeTakeFirst())?.time;
  const since = scope.since
    ? millisecondsOf("since", scope.since)
    : Math.min(earliest ? Date.parse(earliest) : until, until - HOUR);
  if (scope.until && since >= until) throw invalid("since", "Must be before until.");

  const fitting = (until - since) / (MOST_BUCKETS - 1);
  const width = WIDTHS.find((each) => each >= fitting) ?? Math.ceil(fitting / DAY) * DAY;
  const start = Math.floor(since / width) * width;
  const buckets = Array.from({ length: Math.max(0, Math.ceil((until - start) / width)) }, (_, index) => ({
    start: new Date(start + index * width).toISOString(),
    allow: 0,
    block: 0,
    ask: 0,
  }));

  const counts = await countCalls(service, workspaceId, {
    scope,
    since: scope.since ? since : start,
    until: scope.until ? until : undefined,
    start,
    width,
  });
  for (const { bucket, effect, count } of counts) {
    // A client's clock may run ahead of ours.
    const counted = buckets[Math.max(0, Math.min(bucket, buckets.length - 1))];
    if (counted) counted[effect] += count;
  }
  return { bucket_seconds: width / 1000, buckets };
}

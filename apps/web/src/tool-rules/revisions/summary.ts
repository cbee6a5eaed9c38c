import { describeMemoryChange, describeRedactionChange } from "@rulebench/policy-core";
import type { Reply } from "../../api/index.js";
import { count } from "../../ui/index.js";

export type Revision = Reply<"get", "/api/v1/tool-rules/revisions">["items"][number];

const MOST_NAMED = 3;

/** "Added big-refunds · Edited 12 rules · Reordered" */
export function summarise({
  added,
  edited,
  removed,
  reordered,
  memory = [],
  redact = [],
  default: fallback,
}: Revision["changes"]): string {
  const named = (verb: string, ids: readonly string[]): string | false =>
    ids.length > 0 && `${verb} ${ids.length > MOST_NAMED ? count(ids.length, "rule") : ids.join(", ")}`;
  const parts = [
    fallback && `Default from ${fallback.from} to ${fallback.to}`,
    named("Added", added),
    named(
      "Edited",
      edited.map(({ id }) => id),
    ),
    named("Removed", removed),
    reordered && "Reordered",
    ...memory.map((change) => describeMemoryChange(change).slice(0, -1)),
    ...redact.map((change) => describeRedactionChange(change).slice(0, -1)),
  ];
  return parts.filter(Boolean).join(" · ") || "No change";
}

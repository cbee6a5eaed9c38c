import { workspacePolicyOf } from "../deciding/index.js";
import { listPolicyTests } from "../policy-tests/index.js";
import { replayHistory } from "../replays/index.js";
import { ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { runTask } from "../threads/pool.js";
import { readDraft } from "../tool-rules/index.js";
import type { Preview, PreviewRequest } from "./schemas.js";

/** A preview compiles both policies in the API's own process, and larger ones may not fit its memory. */
const MAX_RULES = 50_000;

/** What saving a draft would do to the rules, to recent calls and to the saved tests. It writes nothing. */
export async function previewToolRules(
  service: Service,
  workspaceId: string,
  { policy, recent = 1000 }: PreviewRequest,
): Promise<Preview> {
  const { draft, saved } = await readDraft(service, workspaceId, policy);
  if (draft.mostRules > MAX_RULES) {
    throw new ServiceError(
      "too_large",
      "A preview takes policies of up to 50,000 rules. A larger one can still be saved.",
    );
  }
  const [tests, { tools }] = await Promise.all([
    listPolicyTests(service, workspaceId),
    workspacePolicyOf(service, workspaceId),
  ]);
  const { report, complete } = await replayHistory(service, {
    workspaceId,
    draft: draft.text,
    saved,
    limit: recent,
  });
  const size = draft.text.length + saved.text.length + JSON.stringify(tests).length;
  return {
    revision: saved.revision,
    changes: draft.changes,
    replay: report,
    has_older_calls: !complete,
    tests: await runTask(
      service,
      "testDraft",
      { draft: draft.text, saved: saved.text, tests, tools },
      { size },
    ),
  };
}

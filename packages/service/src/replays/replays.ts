import { randomUUID } from "node:crypto";
import { json } from "../database/index.js";
import { enqueue } from "../jobs/index.js";
import { actorOf, type Caller, invalid, notFound, ServiceError } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { millisecondsOf } from "../tool-history/reading.js";
import { getStoredToolRules, readDraft } from "../tool-rules/index.js";
import { replayJob, UNFINISHED } from "./replay-jobs.js";
import type { ReplayDetail, ReplayRequest, ReplaySummary } from "./schemas.js";

const MOST_UNFINISHED = 5;
const MOST_KEPT = 20;

const SUMMARY = [
  "id",
  "status",
  "is_draft",
  "against",
  "revision",
  "filters",
  "done",
  "total",
  "author",
  "created_at",
] as const;

/** Queues a replay of Tool History. It is compared with the revision in force now, whatever is saved later. */
export async function startReplay(
  outer: Service,
  caller: Caller,
  request: ReplayRequest,
): Promise<ReplayDetail> {
  const { workspace_id } = caller;
  const draft =
    request.policy === undefined ? undefined : (await readDraft(outer, workspace_id, request.policy)).draft;
  const { against = draft ? "saved" : "recorded", filters = {} } = request;
  if (!draft && against === "saved") throw invalid("policy", "Give a draft to compare with the saved rules.");
  for (const field of ["since", "until"] as const) {
    const time = filters[field];
    if (time !== undefined) millisecondsOf(`filters.${field}`, time);
  }

  return inTransaction(outer, async (service) => {
    await makeRoom(service, workspace_id);
    const saved = await getStoredToolRules(service, workspace_id);
    const replay = await service.db
      .insertInto("replays")
      .values({
        id: randomUUID(),
        workspace_id,
        policy: (draft ?? saved).text,
        is_draft: draft !== undefined,
        against,
        revision: saved.revision,
        filters: json(filters),
        status: "queued",
        author: json(actorOf(caller)),
      })
      .returning(SUMMARY)
      .executeTakeFirstOrThrow();
    await enqueue(service, replayJob, [{ workspace_id, replay_id: replay.id }]);
    return { ...replay, report: null };
  });
}

async function makeRoom(service: Service, workspaceId: string): Promise<void> {
  const replays = await listReplays(service, workspaceId);
  const isUnfinished = ({ status }: ReplaySummary): boolean => UNFINISHED.includes(status);
  if (replays.filter(isUnfinished).length >= MOST_UNFINISHED) {
    throw new ServiceError(
      "conflict",
      `${MOST_UNFINISHED} replays are under way. Wait for one to end, or stop one.`,
    );
  }
  const oldest = replays.slice(MOST_KEPT - 1).filter((replay) => !isUnfinished(replay));
  if (oldest.length > 0)
    await service.db
      .deleteFrom("replays")
      .where(
        "id",
        "in",
        oldest.map(({ id }) => id),
      )
      .execute();
}

/** Newest first. */
export function listReplays({ db }: Service, workspaceId: string): Promise<ReplaySummary[]> {
  return db
    .selectFrom("replays")
    .select(SUMMARY)
    .where("workspace_id", "=", workspaceId)
    .orderBy("created_at", "desc")
    .execute();
}

export async function getReplay({ db }: Service, workspaceId: string, id: string): Promise<ReplayDetail> {
  const { policy, ...replay } = await db
    .selectFrom("replays")
    .select([...SUMMARY, "report", "policy"])
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("replay", id));
  return replay.report ? { ...replay, policy } : replay;
}

/** A replay that is under way stops at its next page. */
export async function deleteReplay({ db }: Service, workspaceId: string, id: string): Promise<void> {
  await db
    .deleteFrom("replays")
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirstOrThrow(() => notFound("replay", id));
}

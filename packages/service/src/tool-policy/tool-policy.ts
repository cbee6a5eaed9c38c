import type { Relation } from "@rulebench/policy-core";
import {
  applyEdits,
  type Change,
  type EditProblem,
  EditSchema,
  type Edits,
  openPolicy,
  type ToolPolicy,
  ToolSettingSchema,
  withReviewedHashes,
} from "@rulebench/tool-policy";
import { type Static, Type } from "@sinclair/typebox";
import { requireAccess } from "../access/index.js";
import { readAgent } from "../agents/stored.js";
import { toolsOfVersion } from "../agents/version-tools.js";
import { json } from "../database/index.js";
import { actorOf, type Caller, Input, invalidFields, Revision, ServiceError } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { getWorkspace } from "../workspaces/index.js";
import { followMoves } from "./follow-moves.js";

export const SavedToolPolicy = Type.Object({ revision: Revision, settings: Type.Array(ToolSettingSchema) });
export type SavedToolPolicy = Static<typeof SavedToolPolicy>;

export const ToolPolicySave = Input({
  revision: { ...Revision, description: "The revision that the edits started from." },
  edits: Type.Array(EditSchema, { maxItems: 20_000 }),
});
export type ToolPolicySave = Static<typeof ToolPolicySave>;

/** What every route of an agent's simulations checks first: access to the agent, and the mocks feature. */
export async function requireSimulationAccess(
  service: Service,
  caller: Caller,
  agentId: string,
  relation: Relation,
): Promise<void> {
  await requireAccess(service, caller, { type: "agent", id: agentId }, relation);
  if ((await getWorkspace(service, caller.workspace_id)).mocks_enabled) return;
  throw new ServiceError(
    "forbidden",
    "The mocks feature is off in this workspace. An admin can turn it on in the workspace's settings.",
  );
}

export async function readToolPolicy(
  { db }: Service,
  workspaceId: string,
  agentId: string,
): Promise<SavedToolPolicy> {
  const saved = await db
    .selectFrom("tool_policies")
    .select(["revision", "settings"])
    .where("workspace_id", "=", workspaceId)
    .where("agent_id", "=", agentId)
    .executeTakeFirst();
  return saved ?? { revision: 0, settings: [] };
}

export async function getToolPolicy(
  service: Service,
  caller: Caller,
  agentId: string,
): Promise<SavedToolPolicy> {
  await requireSimulationAccess(service, caller, agentId, "view");
  return readToolPolicy(service, caller.workspace_id, agentId);
}

/** A save sends edits and never the whole policy, so it cannot drop a setting that its editor did not see. */
export async function saveToolPolicy(
  outer: Service,
  caller: Caller,
  agentId: string,
  save: ToolPolicySave,
): Promise<SavedToolPolicy> {
  const { workspace_id } = caller;
  await requireSimulationAccess(outer, caller, agentId, "edit");
  return inTransaction(outer, async (service) => {
    const agent = await readAgent(service, workspace_id, agentId, { lock: true });
    const current = await readToolPolicy(service, workspace_id, agentId);
    if (current.revision !== save.revision) {
      throw new ServiceError(
        "stale_revision",
        `The tool policy is at revision ${current.revision}, but these edits started from ${save.revision}. Nothing was saved.`,
      );
    }
    const policy = openPolicy({
      settings: current.settings,
      draft: await toolsOfVersion(service, workspace_id, agent.draft),
      published: await toolsOfVersion(service, workspace_id, agent.published),
    });
    const result = applyEdits(policy, save.edits);
    if (!result.ok) throw refusalOf(result.problems);
    if (result.changes.length === 0) return current;
    refuseUnseenChanges(policy, save.edits, result.changes);

    const key = { workspace_id, agent_id: agentId };
    await followMoves(service, key, policy, result.changes);
    const next = { revision: current.revision + 1, settings: json(result.settings) };
    await service.db
      .insertInto("tool_policies")
      .values({ ...key, ...next })
      .onConflict((conflict) => conflict.columns(["workspace_id", "agent_id"]).doUpdateSet(next))
      .execute();
    await service.db
      .insertInto("tool_policy_revisions")
      .values({
        ...key,
        revision: next.revision,
        changes: json(result.changes),
        author: json(actorOf(caller)),
      })
      .execute();
    return { revision: next.revision, settings: result.settings };
  });
}

/** A move is to another address by its nature. Any other difference must have been seen, which the hash attests. */
function refuseUnseenChanges(policy: ToolPolicy, edits: Edits, changes: readonly Change[]): void {
  const changed = new Map(changes.map((change) => [change.tool_id, change]));
  for (const edit of edits) {
    if (edit.kind !== "move" || edit.reviewed_hash !== undefined) continue;
    const { differences = [], text } = changed.get(edit.tool_id) as Change;
    if (differences.every(({ field }) => field === "endpoint")) continue;
    throw new ServiceError(
      "conflict",
      `Nothing was saved. ${text}. Read the differences, and then send this edit: ${JSON.stringify(withReviewedHashes(policy, [edit])[0])}`,
      differences.map(({ field, before, after }) => ({
        path: field,
        message: `Was: ${before}\nNow: ${after}`,
      })),
    );
  }
}

function refusalOf(problems: EditProblem[]): ServiceError {
  const changed = problems.find(({ code }) => code === "tool_changed");
  if (changed) return new ServiceError("conflict", `${changed.message} Nothing was saved.`);
  return invalidFields(problems.map(({ index, message }) => ({ path: `edits[${index}]`, message })));
}

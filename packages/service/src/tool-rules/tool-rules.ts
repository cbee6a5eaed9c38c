import {
  type CatalogTool,
  compilePolicyInSteps,
  type Policy,
  type PolicyDocument,
  PolicyError,
  type ToolRule,
} from "@rulebench/policy-core";
import { markStoredPolicy } from "@rulebench/policy-core/analysis";
import { PolicyDocumentSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { followApprovers } from "../approvals/follow-rules.js";
import { json } from "../database/index.js";
import { keepOnlyMemoriesOf } from "../memory/index.js";
import {
  actorOf,
  type Caller,
  CheckedByUseCase,
  Input,
  notFound,
  Revision,
  ServiceError,
} from "../requests/index.js";
import { changeWorkspace, inSlices, type Service } from "../runtime/index.js";
import { runTask } from "../threads/pool.js";
import { invalidPolicy, type PolicyText, type ReadDraft } from "./read-policy.js";

export const ToolRules = Type.Object({ policy: PolicyDocumentSchema, revision: Revision });
export type ToolRules = Static<typeof ToolRules>;

/** A policy in a request. Pass it through `readDraft` or `compileDraft`. */
export const PolicyInput = CheckedByUseCase(PolicyDocumentSchema);

export const ToolRulesSave = Input({
  policy: PolicyInput,
  revision: { ...Revision, description: "The revision that the edit started from." },
  note: Type.Optional(Type.String({ maxLength: 2000, description: "Why, for the list of revisions." })),
});
export type ToolRulesSave = Static<typeof ToolRulesSave>;

/** Revision 0, which every workspace starts with. */
const NO_RULES: ToolRules = { policy: { version: 1, default: "block", rules: [] }, revision: 0 };

/** A revision, with its policy as the stored JSON text. */
export interface StoredToolRules {
  readonly text: PolicyText;
  readonly revision: number;
}

/** That revision, or else the one in force. */
export async function getStoredToolRules(
  { db }: Service,
  workspaceId: string,
  revision?: number,
): Promise<StoredToolRules> {
  const stored = await db
    .selectFrom("tool_rule_revisions")
    .select([sql<PolicyText>`policy::text`.as("text"), "revision"])
    .where("workspace_id", "=", workspaceId)
    .$if(revision !== undefined, (query) => query.where("revision", "=", revision ?? 0))
    .orderBy("revision", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!stored && revision) throw notFound("revision", String(revision));
  return stored ?? { text: json(NO_RULES.policy), revision: NO_RULES.revision };
}

const RULES_PER_STEP = 100;

function* openInSteps(text: string): Generator<void, PolicyDocument> {
  const policy: PolicyDocument = JSON.parse(text);
  const rules: ToolRule[] = [];
  for (let start = 0; start < policy.rules.length; start += RULES_PER_STEP) {
    yield;
    rules.push(
      ...markStoredPolicy({ ...policy, rules: policy.rules.slice(start, start + RULES_PER_STEP) }).rules,
    );
  }
  return { ...policy, rules };
}

/** That revision, or else the one in force. */
export async function getToolRules(
  service: Service,
  workspaceId: string,
  revision?: number,
): Promise<ToolRules> {
  const stored = await getStoredToolRules(service, workspaceId, revision);
  return { policy: await inSlices(openInSteps(stored.text)), revision: stored.revision };
}

/** Checks a request's `policy`, and compares it with the rules in force. */
export async function readDraft(
  service: Service,
  workspaceId: string,
  policy: unknown,
): Promise<{ draft: ReadDraft; saved: StoredToolRules }> {
  const saved = await getStoredToolRules(service, workspaceId);
  const texts = { draft: JSON.stringify(policy), saved: saved.text };
  const size = texts.draft.length + texts.saved.length;
  return { draft: await runTask(service, "readPolicy", texts, { size }), saved };
}

/** Checks a request's `policy`, to decide by it here. */
export function compileDraft(policy: unknown, tools: readonly CatalogTool[]): Promise<Policy> {
  return inSlices(compilePolicyInSteps(policy, { tools })).catch((error) => {
    throw error instanceof PolicyError ? invalidPolicy(error.problems) : error;
  });
}

export async function saveToolRules(outer: Service, caller: Caller, save: ToolRulesSave): Promise<ToolRules> {
  const { workspace_id } = caller;
  const { draft, saved } = await readDraft(outer, workspace_id, save.policy);
  function refuseUnlessAt(current: number): void {
    if (current === save.revision) return;
    throw new ServiceError(
      "stale_revision",
      `The tool rules are at revision ${current}, but this edit started from ${save.revision}. Nothing was saved.`,
    );
  }
  refuseUnlessAt(saved.revision);
  const policy: PolicyDocument = JSON.parse(draft.text);
  return changeWorkspace(outer, workspace_id, async (service) => {
    // Another save may have come first while this one was checked.
    const { latest } = await service.db
      .selectFrom("tool_rule_revisions")
      .select(sql<number>`coalesce(max(revision), 0)`.as("latest"))
      .where("workspace_id", "=", workspace_id)
      .executeTakeFirstOrThrow();
    refuseUnlessAt(latest);
    const revision = latest + 1;
    await service.db
      .insertInto("tool_rule_revisions")
      .values({
        workspace_id,
        revision,
        policy: draft.text,
        changes: json(draft.changes),
        note: save.note?.trim() || null,
        author: json(actorOf(caller)),
      })
      .execute();
    await keepOnlyMemoriesOf(service, workspace_id, policy);
    await followApprovers(service, workspace_id, policy);
    return { policy, revision };
  });
}

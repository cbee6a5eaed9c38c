import { loadPolicy, type PolicyDocument } from "@rulebench/policy-core";
import { markStoredPolicy } from "@rulebench/policy-core/analysis";
import { PolicyDocumentSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { followApprovers } from "../approvals/follow-rules.js";
import { json } from "../database/index.js";
import { keepOnlyMemoriesOf } from "../memory/index.js";
import {
  actorOf,
  type Caller,
  CheckedByUseCase,
  Input,
  invalidFields,
  Revision,
  ServiceError,
} from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { changesBetween } from "./changes.js";

export const ToolRules = Type.Object({ policy: PolicyDocumentSchema, revision: Revision });
export type ToolRules = Static<typeof ToolRules>;

/** A policy in a request. Pass it through `readPolicy`. */
export const PolicyInput = CheckedByUseCase(PolicyDocumentSchema);

export const ToolRulesSave = Input({
  policy: PolicyInput,
  revision: { ...Revision, description: "The revision that the edit started from." },
  note: Type.Optional(Type.String({ maxLength: 2000, description: "Why, for the list of revisions." })),
});
export type ToolRulesSave = Static<typeof ToolRulesSave>;

/** Revision 0, which every workspace starts with. */
export const NO_RULES: ToolRules = { policy: { version: 1, default: "block", rules: [] }, revision: 0 };

/** Checks a request's `policy`, and refuses it with every problem that it has. */
export function readPolicy(input: unknown): PolicyDocument {
  const loaded = loadPolicy(input);
  if (loaded.ok) return loaded.value;
  throw invalidFields(
    loaded.problems.map(({ path, message }) => ({
      path: /^(\[|$)/.test(path) ? `policy${path}` : `policy.${path}`,
      message,
    })),
  );
}

export async function getToolRules({ db }: Service, workspaceId: string): Promise<ToolRules> {
  const latest = await db
    .selectFrom("tool_rule_revisions")
    .select(["policy", "revision"])
    .where("workspace_id", "=", workspaceId)
    .orderBy("revision", "desc")
    .limit(1)
    .executeTakeFirst();
  return latest ? { ...latest, policy: markStoredPolicy(latest.policy) } : NO_RULES;
}

export async function saveToolRules(outer: Service, caller: Caller, save: ToolRulesSave): Promise<ToolRules> {
  const policy = readPolicy(save.policy);
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    const current = await getToolRules(service, caller.workspace_id);
    if (current.revision !== save.revision) {
      throw new ServiceError(
        "stale_revision",
        `The tool rules are at revision ${current.revision}, but this edit started from ${save.revision}. Nothing was saved.`,
      );
    }
    const revision = current.revision + 1;
    await service.db
      .insertInto("tool_rule_revisions")
      .values({
        workspace_id: caller.workspace_id,
        revision,
        policy: json(policy),
        changes: json(changesBetween(current.policy, policy)),
        note: save.note?.trim() || null,
        author: json(actorOf(caller)),
      })
      .execute();
    await keepOnlyMemoriesOf(service, caller.workspace_id, policy);
    await followApprovers(service, caller.workspace_id, policy);
    return { policy, revision };
  });
}

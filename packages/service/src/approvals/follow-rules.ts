import type { PolicyDocument } from "@rulebench/policy-core";
import { json } from "../database/index.js";
import type { Service } from "../runtime/index.js";

/** For a save of the rules: each pending approval goes to those whom its rule now names. */
export async function followApprovers(
  { db }: Service,
  workspace_id: string,
  { rules }: PolicyDocument,
): Promise<void> {
  const pending = { workspace_id, status: "pending" } as const;
  const asking = await db
    .selectFrom("approvals")
    .select("rule_id")
    .distinct()
    .where((eb) => eb.and(pending))
    .where("expires_at", ">", new Date().toISOString())
    .execute();
  for (const { rule_id } of asking) {
    const rule = rules.find(
      ({ id, effect, if_unknown }) => id === rule_id && (effect === "ask" || if_unknown === "ask"),
    );
    if (!rule) continue;
    await db
      .updateTable("approvals")
      .set({ approvers: rule.approvers ? json(rule.approvers) : null })
      .where((eb) => eb.and({ ...pending, rule_id: rule.id }))
      .execute();
  }
}

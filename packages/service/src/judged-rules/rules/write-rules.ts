import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { newDraft, type Rule } from "@rulebench/rule-eval";
import { Value } from "@sinclair/typebox/value";
import { type RawBuilder, sql } from "kysely";
import { json } from "../../database/index.js";
import { actorOf, type Caller, ServiceError } from "../../requests/index.js";
import { inTransaction, type Service } from "../../runtime/index.js";
import { getToolRules } from "../../tool-rules/index.js";
import { isAuthorOf } from "../../workspaces/index.js";
import { getJudgedRule, RULE_COLUMNS, toRule } from "./read-rules.js";
import { type JudgedRule, type JudgedRuleEdit, RuleContent } from "./schemas.js";

const isDraft = ({ status }: RuleContent): boolean => status === "DRAFT" || status === "REVIEW";
const onlyAdmins = (act: string): ServiceError => new ServiceError("forbidden", `Only an admin can ${act}.`);

function searchColumns(content: RuleContent): { search_text: string; search_words: RawBuilder<string> } {
  const rest = [content.rationale, content.context, ...content.tags, ...content.scope].join("\n");
  return {
    search_text: `${content.statement}\n${rest}`.toLowerCase(),
    search_words: sql`setweight(to_tsvector('english', ${content.statement}), 'A') || to_tsvector('english', ${rest})`,
  };
}

async function keepRevision(
  { db }: Service,
  caller: Caller,
  { id, revision }: JudgedRule,
  { content, changed, note }: { content: RuleContent; changed: string[]; note?: string },
): Promise<void> {
  const author = json(actorOf(caller));
  await db
    .insertInto("rule_revisions")
    .values({ rule_id: id, revision, content: json(content), changed: json(changed), note, author })
    .execute();
}

export async function createJudgedRule(service: Service, caller: Caller, given: Rule): Promise<JudgedRule> {
  const content = newDraft(given);
  if (caller.role !== "admin" && !isDraft(content)) throw onlyAdmins(`make a rule ${content.status}`);
  return inTransaction(service, async (service) => {
    const row = await service.db
      .insertInto("rules")
      .values({
        id: randomUUID(),
        workspace_id: caller.workspace_id,
        revision: 1,
        content: json(content),
        author: json(actorOf(caller)),
        ...searchColumns(content),
      })
      .returning(RULE_COLUMNS)
      .executeTakeFirstOrThrow();
    const rule = toRule(row);
    await keepRevision(service, caller, rule, { content, changed: [] });
    return rule;
  });
}

/** A member may change nothing that decides a real request. `act` is such as "change". */
export async function requireRuleEditor(
  service: Service,
  caller: Caller,
  rule: JudgedRule,
  act: string,
): Promise<void> {
  if (caller.role === "admin") return;
  if (!isDraft(rule)) throw onlyAdmins(`${act} a rule that is ${rule.status}`);
  const { policy } = await getToolRules(service, caller.workspace_id);
  if (JSON.stringify(policy).includes(`"rule":${JSON.stringify(rule.id)}`)) {
    throw onlyAdmins(`${act} a rule that a tool rule uses as its classifier`);
  }
}

/** A member may retire only a draft of their own, and put none in force. */
async function checkMemberStatus(
  service: Service,
  caller: Caller,
  rule: JudgedRule,
  next: RuleContent,
): Promise<void> {
  const withdrawsOwn = next.status === "RETIRED" && (await isAuthorOf(service, caller, rule));
  if (!isDraft(next) && !withdrawsOwn) throw onlyAdmins(`make this rule ${next.status}`);
}

/** Saves the given fields as a new revision. An edit that changes nothing makes none. */
export function editJudgedRule(
  service: Service,
  caller: Caller,
  id: string,
  { revision, revision_note, ...fields }: JudgedRuleEdit,
): Promise<JudgedRule> {
  return inTransaction(service, async (service) => {
    const before = await getJudgedRule(service, caller.workspace_id, id, { lock: true });
    const content = Value.Clean(RuleContent, { ...before, ...fields }) as RuleContent;
    await requireRuleEditor(service, caller, before, "change");
    if (caller.role !== "admin") await checkMemberStatus(service, caller, before, content);
    if (revision !== undefined && revision !== before.revision) {
      const message = `This edit is of revision ${revision}, but the rule is now at ${before.revision}. Nothing was saved.`;
      throw new ServiceError("stale_revision", message);
    }
    const names = Object.keys(RuleContent.properties) as (keyof RuleContent)[];
    const changed = names.filter((name) => !isDeepStrictEqual(before[name], content[name]));
    if (changed.length === 0) return before;
    const row = await service.db
      .updateTable("rules")
      .set({
        revision: before.revision + 1,
        content: json(content),
        updated_at: sql`now()`,
        ...searchColumns(content),
      })
      .where("id", "=", id)
      .returning(RULE_COLUMNS)
      .executeTakeFirstOrThrow();
    const rule = toRule(row);
    await keepRevision(service, caller, rule, { content, changed, note: revision_note });
    return rule;
  });
}

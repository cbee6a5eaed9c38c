import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "../../database/index.js";
import { notFound } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import { type Page, type Paging, readPage, TOTAL } from "../paging.js";
import type {
  JudgedRule,
  JudgedRuleRevision,
  JudgedRulesQuery,
  RuleSearch,
  RuleSearchResults,
} from "./schemas.js";

export const RULE_COLUMNS = ["id", "content", "revision", "author", "created_at", "updated_at"] as const;

export function toRule({
  id,
  content,
  ...rest
}: Pick<Selectable<Tables["rules"]>, (typeof RULE_COLUMNS)[number]>): JudgedRule {
  return { id, ...content, ...rest };
}

function matchingRules(
  { db }: Service,
  workspaceId: string,
  { modality, severity, status, scope, tag }: Omit<RuleSearch, "query">,
): SelectQueryBuilder<Tables, "rules", object> {
  const wanted = {
    modality,
    severity,
    status,
    scope: scope ? [scope] : undefined,
    tags: tag ? [tag] : undefined,
  };
  return db
    .selectFrom("rules")
    .where("workspace_id", "=", workspaceId)
    .where(sql<boolean>`content @> ${JSON.stringify(wanted)}::text::jsonb`);
}

/** With `lock`, inside a transaction, changes to the rule and its test cases take turns. */
export async function getJudgedRule(
  { db }: Service,
  workspaceId: string,
  id: string,
  { lock = false } = {},
): Promise<JudgedRule> {
  const row = await db
    .selectFrom("rules")
    .select(RULE_COLUMNS)
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirstOrThrow(() => notFound("rule", id));
  return toRule(row);
}

export async function listJudgedRules(
  service: Service,
  workspaceId: string,
  { modality, severity, status, ...paging }: JudgedRulesQuery,
): Promise<Page<JudgedRule>> {
  const matching = matchingRules(service, workspaceId, { modality, severity, status });
  const rows = matching.select(RULE_COLUMNS).orderBy("created_at", "desc").orderBy("id");
  const page = await readPage(rows, matching.select(TOTAL), paging);
  return { ...page, items: page.items.map(toRule) };
}

export async function rulesInForce(service: Service, workspaceId: string): Promise<JudgedRule[]> {
  const rows = await matchingRules(service, workspaceId, {})
    .select(RULE_COLUMNS)
    .where(sql`content ->> 'status'`, "in", ["APPROVED", "EFFECTIVE"])
    .orderBy("created_at")
    .orderBy("id")
    .execute();
  return rows.map(toRule);
}

/** Matches English words by their stems, and any text by its letters, for half-typed words and other languages. */
export async function searchJudgedRules(
  service: Service,
  workspaceId: string,
  search: RuleSearch,
): Promise<RuleSearchResults> {
  const { query } = search;
  const words = sql`plainto_tsquery('english', ${query})`;
  const pieces = query.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = matchingRules(service, workspaceId, search).where((eb) =>
    eb.or([
      sql<boolean>`search_words @@ ${words}`,
      eb.and(pieces.map((piece) => sql<boolean>`strpos(search_text, ${piece}) > 0`)),
    ]),
  );
  const rows = matching
    .select([...RULE_COLUMNS, sql<number>`ts_rank(search_words, ${words})`.as("score")])
    .orderBy("score", "desc")
    .orderBy("created_at", "desc")
    .orderBy("id");
  const page = await readPage(rows, matching.select(TOTAL), search);
  return { ...page, items: page.items.map(({ score, ...row }) => ({ rule: toRule(row), score })), query };
}

export async function listJudgedRuleRevisions(
  service: Service,
  workspaceId: string,
  id: string,
  paging: Paging,
): Promise<Page<JudgedRuleRevision>> {
  await getJudgedRule(service, workspaceId, id);
  const matching = service.db.selectFrom("rule_revisions").where("rule_id", "=", id);
  const rows = matching
    .select(["revision", "content", "changed", "note", "author", "created_at"])
    .orderBy("revision", "desc");
  const page = await readPage(rows, matching.select(TOTAL), paging);
  return { ...page, items: page.items.map(({ content, ...rest }) => ({ ...content, ...rest })) };
}

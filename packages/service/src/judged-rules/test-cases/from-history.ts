import { mask } from "@rulebench/policy-core/secrets";
import {
  checkInput,
  type JudgeInput,
  parseDiff,
  type TestCase,
  TestCaseSchema,
  type Verdict,
} from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { type Caller, Input, invalid } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import { joinedAt } from "../../workspaces/index.js";
import type { StoredEntry } from "../audit/chain.js";
import { readAuditInputs } from "../audit/read.js";
import { type RuleTestCase, RuleTestCaseCount } from "./schemas.js";
import { inputHashOf, LONGEST_SAMPLE, listRuleTestCases, saveTestCases } from "./test-cases.js";

const ENTRIES_PER_VERDICT = 500;
const MOST_OFFERED = 50;
const IN_TURN: readonly Verdict[] = ["DENY", "ALLOW", "NEEDS_CONFIRMATION"];

const EntryNumber = Type.Integer({
  minimum: 1,
  maximum: 2 ** 31 - 1,
  description: "The audit entry's `sequence`.",
});

export const PastCase = Type.Object({ entry: EntryNumber, ...TestCaseSchema.properties });
export type PastCase = Static<typeof PastCase>;

export const PastCaseChoice = Input({
  ...RuleTestCaseCount.properties,
  entries: Type.Optional(
    Type.Array(EntryNumber, {
      minItems: 1,
      maxItems: MOST_OFFERED,
      description: "Copies these, in place of the first `count`.",
    }),
  ),
});
export type PastCaseChoice = Static<typeof PastCaseChoice>;

type Past = Pick<StoredEntry, "sequence" | "input_hash" | "verdict">;

/** A case holds one text, so whole files become the diff that adds them. */
function codeText({ code = "", files = [] }: JudgeInput): string {
  const inDiff = new Set(parseDiff(code).map(({ path }) => path));
  const added = files.flatMap(({ path, content }) => {
    if (!content || inDiff.has(path)) return [];
    const lines = content.replace(/\n$/, "").split("\n");
    return `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n+${lines.join("\n+")}`;
  });
  return [code, ...added].filter(Boolean).join("\n");
}

function factsText({ facts = {}, intent }: JudgeInput): string {
  if (typeof facts === "string") return [facts, intent].filter(Boolean).join("\n\n");
  if (Object.keys(facts).length === 0) return intent ?? "";
  return JSON.stringify({ ...(intent && { intent }), ...facts });
}

/** Every member can read a test case, so its secrets are masked. */
function toCase({ sequence, verdict }: Past, judged: JudgeInput): TestCase {
  const input = mask(judged).value;
  const input_type = checkInput(input);
  const sample_input = input_type === "code" ? codeText(input) : factsText(input);
  return { name: `Audit entry ${sequence}`, input_type, sample_input, expected_verdict: verdict };
}

/** Each input's latest verdict, newest first, with the three verdicts taking turns so that a rare one shows. */
async function pastVerdicts(
  { db }: Service,
  caller: Caller,
  ruleId: string,
  entries?: readonly number[],
): Promise<Past[]> {
  const latest = db
    .selectFrom("audit_entries")
    .distinctOn("input_hash")
    .select(["sequence", "input_hash", "verdict"])
    .where("workspace_id", "=", caller.workspace_id)
    .where("resource_id", "=", ruleId)
    .$if(entries !== undefined, (query) => query.where("sequence", "in", entries ?? []))
    // Only admins may read what others had judged.
    .$if(caller.role !== "admin", (query) =>
      query
        .where("actor", "=", caller.id)
        .where(sql<boolean>`timestamp::timestamptz >= ${joinedAt(caller.workspace_id, caller.id)}`),
    )
    .orderBy("input_hash")
    .orderBy("sequence", "desc");
  const ranked = db
    .selectFrom(latest.as("latest"))
    .selectAll()
    .select(sql<number>`row_number() over (partition by verdict order by sequence desc)`.as("turn"));
  return db
    .selectFrom(ranked.as("ranked"))
    .select(["sequence", "input_hash", "verdict"])
    .where("turn", "<=", ENTRIES_PER_VERDICT)
    .orderBy("turn")
    .orderBy(sql`array_position(${IN_TURN}::text[], verdict)`)
    .execute();
}

/** What the audit log offers as cases for a rule, as each would be copied. None repeats a case that it has. */
export async function listPastCases(
  service: Service,
  caller: Caller,
  ruleId: string,
  { count = MOST_OFFERED, entries }: PastCaseChoice = {},
): Promise<PastCase[]> {
  const address = { workspace_id: caller.workspace_id, rule_id: ruleId };
  const seen = new Set((await listRuleTestCases(service, address)).map(inputHashOf));
  const cases: PastCase[] = [];
  for (const past of await pastVerdicts(service, caller, ruleId, entries)) {
    const [input] = (
      await readAuditInputs(service, caller.workspace_id, [past.input_hash], LONGEST_SAMPLE)
    ).values();
    const testCase = input && toCase(past, input);
    if (!testCase || seen.has(inputHashOf(testCase))) continue;
    seen.add(inputHashOf(testCase));
    if (cases.push({ entry: past.sequence, ...testCase }) === count) break;
  }
  return cases;
}

export async function ruleTestCasesFromHistory(
  service: Service,
  caller: Caller,
  ruleId: string,
  { count, entries }: PastCaseChoice,
): Promise<RuleTestCase[]> {
  if (entries && count !== undefined) throw invalid("count", "Give either count or entries, not both.");
  const chosen = await listPastCases(service, caller, ruleId, entries ? { entries } : { count: count ?? 6 });
  const cases = chosen.map(({ entry: _entry, ...testCase }) => testCase);
  return saveTestCases(service, { workspace_id: caller.workspace_id, rule_id: ruleId }, "historical", cases);
}

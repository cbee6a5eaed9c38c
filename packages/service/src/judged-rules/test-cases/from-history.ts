import { checkInput, type JudgeInput, parseDiff, type TestCase, type Verdict } from "@rulebench/rule-eval";
import { sql } from "kysely";
import type { Caller } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import type { StoredEntry } from "../audit/chain.js";
import { readAuditInputs } from "../audit/read.js";
import type { RuleTestCase } from "./schemas.js";
import { inputHashOf, LONGEST_SAMPLE, listRuleTestCases, saveTestCases } from "./test-cases.js";

const ENTRIES_PER_VERDICT = 500;
const IN_TURN: readonly Verdict[] = ["DENY", "ALLOW", "NEEDS_CONFIRMATION"];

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

function toCase({ sequence, verdict }: Past, input: JudgeInput): TestCase {
  const input_type = checkInput(input);
  const sample_input = input_type === "code" ? codeText(input) : factsText(input);
  return { name: `Audit entry ${sequence}`, input_type, sample_input, expected_verdict: verdict };
}

/** Each input's latest verdict, newest first, with the three verdicts taking turns so that a rare one shows. */
async function pastVerdicts({ db }: Service, caller: Caller, ruleId: string): Promise<Past[]> {
  const latest = db
    .selectFrom("audit_entries")
    .distinctOn("input_hash")
    .select(["sequence", "input_hash", "verdict"])
    .where("workspace_id", "=", caller.workspace_id)
    .where("resource_id", "=", ruleId)
    // Only admins may read what others had judged.
    .$if(caller.role !== "admin", (query) => query.where("actor", "=", caller.id))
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

export async function ruleTestCasesFromHistory(
  service: Service,
  caller: Caller,
  ruleId: string,
  count = 6,
): Promise<RuleTestCase[]> {
  const address = { workspace_id: caller.workspace_id, rule_id: ruleId };
  const seen = new Set((await listRuleTestCases(service, address)).map(inputHashOf));
  const cases: TestCase[] = [];
  for (const past of await pastVerdicts(service, caller, ruleId)) {
    const [input] = (
      await readAuditInputs(service, caller.workspace_id, [past.input_hash], LONGEST_SAMPLE)
    ).values();
    const testCase = input && toCase(past, input);
    if (!testCase || seen.has(inputHashOf(testCase))) continue;
    seen.add(inputHashOf(testCase));
    if (cases.push(testCase) === count) break;
  }
  return saveTestCases(service, address, "historical", cases);
}

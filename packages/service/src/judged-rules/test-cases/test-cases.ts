import { randomUUID } from "node:crypto";
import {
  checkInput,
  inputOfTestCase,
  type TestCase,
  toTestCase,
  type WrittenTestCase,
} from "@rulebench/rule-eval";
import type { Selectable } from "kysely";
import { json, type Tables } from "../../database/index.js";
import { type Caller, notFound, ServiceError } from "../../requests/index.js";
import { inTransaction, type Service } from "../../runtime/index.js";
import { hashOf } from "../hash.js";
import { refusingBadInput } from "../input-errors.js";
import { getJudgedRule } from "../rules/read-rules.js";
import type { JudgedRule } from "../rules/schemas.js";
import { requireRuleEditor } from "../rules/write-rules.js";
import type { RuleTestCase } from "./schemas.js";

const MOST_CASES = 1000;
export const LONGEST_SAMPLE = 200_000;

export interface RuleAddress {
  workspace_id: string;
  rule_id: string;
}

export const inputHashOf = ({ input_type, sample_input }: TestCase): string =>
  hashOf([input_type, sample_input.trim()]);

function fromRow(row: Selectable<Tables["rule_test_cases"]>, rule: JudgedRule): RuleTestCase {
  const { id, rule_id, source, model_labelled, last_outcome: last, last_run_at, created_at } = row;
  return {
    id,
    rule_id,
    revision: row.revision,
    ...row.content,
    source,
    model_labelled,
    last_result: last?.actual_verdict ?? null,
    passing: last?.passing ?? null,
    last_reasoning: last?.reasoning || null,
    last_error: last?.error ?? null,
    last_run_at,
    stale: row.last_revision !== null && row.last_revision < rule.revision,
    created_at,
  };
}

async function checkedCase(written: WrittenTestCase): Promise<TestCase> {
  const testCase = toTestCase(written);
  if (testCase.sample_input.length > LONGEST_SAMPLE) {
    const limit = LONGEST_SAMPLE.toLocaleString("en");
    throw new ServiceError("too_large", `A test case's sample_input is limited to ${limit} characters.`);
  }
  await refusingBadInput(["sample_input"], () => checkInput(inputOfTestCase(testCase)));
  return testCase;
}

export async function listRuleTestCases(
  service: Service,
  { workspace_id, rule_id }: RuleAddress,
): Promise<RuleTestCase[]> {
  const rule = await getJudgedRule(service, workspace_id, rule_id);
  const rows = await service.db
    .selectFrom("rule_test_cases")
    .selectAll()
    .where("rule_id", "=", rule_id)
    .orderBy("position")
    .execute();
  return rows.map((row) => fromRow(row, rule));
}

/** Saves cases at the end of a rule's list. Unless a person wrote them, inputs that it already has are skipped. */
export function saveTestCases(
  service: Service,
  { workspace_id, rule_id }: RuleAddress,
  source: RuleTestCase["source"],
  cases: readonly TestCase[],
): Promise<RuleTestCase[]> {
  return inTransaction(service, async (service) => {
    const rule = await getJudgedRule(service, workspace_id, rule_id, { lock: true });
    const existing = await service.db
      .selectFrom("rule_test_cases")
      .select(["position", "input_hash"])
      .where("rule_id", "=", rule_id)
      .execute();
    const seen = new Set(existing.map(({ input_hash }) => input_hash));
    let position = Math.max(0, ...existing.map((row) => row.position));
    const common = { rule_id, source, model_labelled: source !== "manual" };
    const values = cases.flatMap((testCase) => {
      const input_hash = inputHashOf(testCase);
      if (source !== "manual" && seen.has(input_hash)) return [];
      seen.add(input_hash);
      return { ...common, id: randomUUID(), position: ++position, content: json(testCase), input_hash };
    });
    if (values.length === 0) return [];
    if (existing.length + values.length > MOST_CASES) {
      throw new ServiceError(
        "too_large",
        `A rule can have ${MOST_CASES} test cases, and this has ${existing.length}.`,
      );
    }
    const rows = await service.db.insertInto("rule_test_cases").values(values).returningAll().execute();
    return rows.map((row) => fromRow(row, rule));
  });
}

export async function createRuleTestCase(
  service: Service,
  address: RuleAddress,
  given: WrittenTestCase,
): Promise<RuleTestCase> {
  const [saved] = await saveTestCases(service, address, "manual", [await checkedCase(given)]);
  return saved as RuleTestCase;
}

/** A new input or expected verdict clears the last result, which was for another question. */
export function editRuleTestCase(
  service: Service,
  caller: Caller,
  rule_id: string,
  id: string,
  { revision, ...edit }: Partial<WrittenTestCase> & { revision?: number },
): Promise<RuleTestCase> {
  return inTransaction(service, async (service) => {
    const rule = await getJudgedRule(service, caller.workspace_id, rule_id, { lock: true });
    await requireRuleEditor(service, caller, rule, "change a test case of");
    const before = await service.db
      .selectFrom("rule_test_cases")
      .select(["content", "input_hash", "version", "revision"])
      .where("rule_id", "=", rule_id)
      .where("id", "=", id)
      .executeTakeFirstOrThrow(() => notFound("test case", id));
    if ((revision ?? before.revision) !== before.revision) {
      throw new ServiceError(
        "stale_revision",
        "This test case has changed since you opened it. Nothing was saved.",
      );
    }
    const content = await checkedCase({ ...before.content, ...edit });
    const input_hash = inputHashOf(content);
    const isSame =
      input_hash === before.input_hash && content.expected_verdict === before.content.expected_verdict;
    const row = await service.db
      .updateTable("rule_test_cases")
      .set({
        revision: before.revision + 1,
        content: json(content),
        input_hash,
        ...(edit.expected_verdict && { model_labelled: false }),
        ...(!isSame && {
          version: before.version + 1,
          last_outcome: null,
          last_revision: null,
          last_run_at: null,
        }),
      })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound("test case", id));
    return fromRow(row, rule);
  });
}

export function deleteRuleTestCase(
  outer: Service,
  caller: Caller,
  rule_id: string,
  id: string,
): Promise<void> {
  return inTransaction(outer, async (service) => {
    const rule = await getJudgedRule(service, caller.workspace_id, rule_id, { lock: true });
    await requireRuleEditor(service, caller, rule, "delete a test case of");
    await service.db
      .deleteFrom("rule_test_cases")
      .where("rule_id", "=", rule_id)
      .where("id", "=", id)
      .returning("id")
      .executeTakeFirstOrThrow(() => notFound("test case", id));
  });
}

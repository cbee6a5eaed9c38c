import { generateTestCases } from "@rulebench/rule-eval";
import { modelsOf, type Service } from "../../runtime/index.js";
import { getJudgedRule } from "../rules/read-rules.js";
import type { RuleTestCase } from "./schemas.js";
import { listRuleTestCases, type RuleAddress, saveTestCases } from "./test-cases.js";

export async function generateRuleTestCases(
  service: Service,
  address: RuleAddress,
  { count, signal }: { count?: number; signal: AbortSignal },
): Promise<RuleTestCase[]> {
  const rule = await getJudgedRule(service, address.workspace_id, address.rule_id);
  const existingNames = (await listRuleTestCases(service, address)).map(({ name }) => name);
  const cases = await generateTestCases(modelsOf(service).ask, rule, { count, existingNames, signal });
  return saveTestCases(service, address, "generated", cases);
}

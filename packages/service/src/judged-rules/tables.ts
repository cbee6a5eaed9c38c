import type { JudgeInput, TestCase, TestResult, Verdict } from "@rulebench/rule-eval";
import type { Generated } from "kysely";
import type { Json } from "../database/columns.js";
import type { Actor } from "../requests/caller.js";
import type { AuditAction, AuditDetails } from "./audit/schemas.js";
import type { RuleContent } from "./rules/schemas.js";
import type { RuleTestCase } from "./test-cases/schemas.js";
import type { RuleTestRun } from "./test-runs/schemas.js";

declare module "../database/tables.js" {
  interface Tables {
    /** Each rule as it is now. */
    rules: {
      id: string;
      workspace_id: string;
      revision: number;
      content: Json<RuleContent>;
      search_text: string;
      search_words: string;
      author: Json<Actor>;
      created_at: Generated<string>;
      updated_at: Generated<string>;
    };
    rule_revisions: {
      rule_id: string;
      revision: number;
      content: Json<RuleContent>;
      changed: Json<string[]>;
      note: string | null;
      author: Json<Actor>;
      created_at: Generated<string>;
    };
    rule_test_cases: {
      id: string;
      rule_id: string;
      position: number;
      content: Json<TestCase>;
      input_hash: string;
      source: RuleTestCase["source"];
      model_labelled: boolean;
      /** Goes up with every edit. */
      revision: Generated<number>;
      /** Goes up when the input or the expected verdict changes, so that a run under way cannot report on it. */
      version: Generated<number>;
      last_outcome: Json<TestResult> | null;
      last_revision: number | null;
      last_run_at: string | null;
      created_at: Generated<string>;
    };
    rule_test_runs: {
      id: string;
      rule_id: string;
      rule_revision: number;
      status: RuleTestRun["status"];
      repeat: number;
      total: number;
      passing: Generated<number>;
      failing: Generated<number>;
      errors: Generated<number>;
      author: Json<Actor>;
      created_at: Generated<string>;
      started_at: string | null;
      finished_at: string | null;
    };
    /** A run's own copy of each case, so that editing or deleting the case changes no history. */
    rule_test_results: {
      run_id: string;
      position: number;
      case_id: string;
      case_version: number;
      test_case: Json<TestCase>;
      result: Json<TestResult> | null;
    };
    judge_cache: { workspace_id: string; key: string; answer: Json<unknown>; expires_at: string };
    /** The end of a workspace's chain. Writers take turns on this row, and it shows if the end is cut off. */
    audit_heads: { workspace_id: string; sequence: number; entry_hash: string };
    /** An input is kept once, however many rules judged it. */
    audit_inputs: { workspace_id: string; input_hash: string; input: Json<JudgeInput>; size: number };
    audit_entries: {
      workspace_id: string;
      sequence: number;
      id: string;
      timestamp: string;
      action: AuditAction;
      actor: string;
      actor_name: string;
      resource_type: "rule" | "evaluation";
      resource_id: string;
      input_hash: string;
      verdict: Verdict;
      details: Json<AuditDetails>;
      previous_hash: string;
      entry_hash: string;
    };
  }
}

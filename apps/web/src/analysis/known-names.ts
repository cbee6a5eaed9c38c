import type { LintOptions } from "@rulebench/policy-core/analysis";
import { useMemo } from "react";
import { useAgents } from "../agents/queries.js";
import { useMembers } from "../api/index.js";
import { useJudgedRuleNames } from "../pickers/index.js";

const idsOf = (items: readonly { id: string }[] | undefined): string[] | undefined =>
  items?.map(({ id }) => id);

/** The people, agents and judged rules that a rule may name. A list that has not loaded is not checked. */
export function useKnownNames(): Omit<LintOptions, "tools" | "groups" | "budget"> {
  const members = useMembers().data;
  const agents = useAgents().data;
  const judgedRules = useJudgedRuleNames().data;
  return useMemo(
    () => ({
      roles: ["admin", "member"],
      users: idsOf(members),
      agents: idsOf(agents),
      attributes: members?.flatMap(({ attributes }) => Object.keys(attributes)),
      judgedRules: idsOf(judgedRules),
    }),
    [members, agents, judgedRules],
  );
}

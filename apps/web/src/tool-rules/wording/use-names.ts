import { useMemo } from "react";
import { useAgents } from "../../agents/queries.js";
import { useMembers } from "../../api/index.js";
import { useJudgedRuleNames } from "../../pickers/index.js";
import type { Names } from "./sentence.js";

/** Ids stand in for names until the lists have loaded. */
export function useNames(): Names {
  const members = useMembers().data;
  const agents = useAgents().data;
  const judgedRules = useJudgedRuleNames().data;
  return useMemo(
    () => ({ members: byId(members), agents: byId(agents), judgedRules: byId(judgedRules) }),
    [members, agents, judgedRules],
  );
}

function byId(items: readonly { id: string; name: string }[] = []): Map<string, string> {
  return new Map(items.map(({ id, name }) => [id, name]));
}

import { Alert } from "@mantine/core";
import { compileGlob, type Target, type ToolRule } from "@rulebench/policy-core";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "../api/index.js";
import { savedRulesQuery } from "../tool-rules/queries.js";
import { ruleTitle } from "../tool-rules/wording/sentence.js";
import { count, ErrorAlert } from "../ui/index.js";

interface Names {
  readonly pack: string;
  readonly tool: string;
}

export interface RenameWarningProps {
  /** Each tool that the edit touches, as it is saved and as it would be. */
  renames: readonly (readonly [Names, Names])[];
}

const NAMES_SHOWN = 8;

const classifiersOf = ({ conditions = [] }: ToolRule): Target[] =>
  conditions.flatMap(({ classifier }) => (classifier && "tool" in classifier ? [classifier] : []));

function reachOf(targets: readonly Target[]): (names: Names) => boolean {
  const globs = targets.map(({ pack = "*", tool = "*" }) => ({
    pack: compileGlob(pack),
    tool: compileGlob(tool),
  }));
  return ({ pack, tool }) => globs.some((glob) => glob.pack(pack) && glob.tool(tool));
}

interface AffectedRulesProps {
  isAffected: (rule: ToolRule) => boolean;
  /** Follows "2 tool rules". */
  title: string;
  children: ReactNode;
}

/** Only an admin may read the rules. */
function AffectedRules({ isAffected, title, children }: AffectedRulesProps): ReactNode {
  const { data, error } = useQuery({ ...savedRulesQuery, enabled: useMe().role === "admin" });
  const rules = (data?.policy.rules ?? []).filter(isAffected);
  if (rules.length === 0) return <ErrorAlert error={error} title="The tool rules could not be checked" />;
  return (
    <Alert
      color="yellow"
      icon={<TriangleAlert />}
      p="sm"
      mt="xs"
      title={`${count(rules.length, "tool rule")} ${title}`}
    >
      {children} {rules.slice(0, NAMES_SHOWN).map(ruleTitle).join(", ")}
      {rules.length > NAMES_SHOWN && " and more"}.
    </Alert>
  );
}

/** Rules go by name, so a new name can quietly take a tool out from under a rule that blocks it. */
export function RenameWarning({ renames }: RenameWarningProps): ReactNode {
  const changed = renames.filter(([from, to]) => from.pack !== to.pack || from.tool !== to.tool);
  if (changed.length === 0) return null;
  const losesATool = (rule: ToolRule): boolean =>
    [rule.targets ?? [], ...classifiersOf(rule).map((classifier) => [classifier])]
      .map(reachOf)
      .some((reaches) => changed.some(([from, to]) => reaches(from) && !reaches(to)));
  return (
    <AffectedRules isAffected={losesATool} title="will stop matching">
      Rules are not rewritten for a new name. Change these too:
    </AffectedRules>
  );
}

/** A classifier that is gone gives no answer, and a rule that cannot tell never allows. */
export function RemovalWarning({ pack, tools }: { pack: string; tools: readonly string[] }): ReactNode {
  function asksOne(rule: ToolRule): boolean {
    const reaches = reachOf(classifiersOf(rule));
    return tools.some((tool) => reaches({ pack, tool }));
  }
  return (
    <AffectedRules isAffected={asksOne} title="will lose a classifier">
      With no answer from it, a block or ask rule stops every call that it would have checked, and an allow
      rule allows none. Change these first:
    </AffectedRules>
  );
}

import { Alert } from "@mantine/core";
import { compileGlob, type ToolRule } from "@rulebench/policy-core";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap } from "../api/index.js";
import { count } from "../ui/index.js";

interface Names {
  readonly pack: string;
  readonly tool: string;
}

export interface RenameWarningProps {
  /** Each tool that the edit touches, as it is saved and as it would be. */
  renames: readonly (readonly [Names, Names])[];
}

const NAMES_SHOWN = 8;

function losesATool(
  { targets = [], conditions = [] }: ToolRule,
  renames: RenameWarningProps["renames"],
): boolean {
  const classifiers = conditions.flatMap(({ classifier }) =>
    classifier && "tool" in classifier ? [classifier] : [],
  );
  const globs = [...targets, ...classifiers].map(({ pack = "*", tool = "*" }) => ({
    pack: compileGlob(pack),
    tool: compileGlob(tool),
  }));
  const reaches = ({ pack, tool }: Names): boolean =>
    globs.some((glob) => glob.pack(pack) && glob.tool(tool));
  return renames.some(([from, to]) => reaches(from) && !reaches(to));
}

/** Rules go by name, so a new name can quietly take a tool out from under a rule that blocks it. */
export function RenameWarning({ renames }: RenameWarningProps): ReactNode {
  const changed = renames.filter(([from, to]) => from.pack !== to.pack || from.tool !== to.tool);
  const { data } = useQuery({
    queryKey: ["rules-before-rename"],
    queryFn: () => unwrap(api.GET("/api/v1/tool-rules")),
    enabled: changed.length > 0,
  });
  const lost = (data?.policy.rules ?? []).filter((rule) => losesATool(rule, changed));
  if (lost.length === 0) return null;
  const names = lost.slice(0, NAMES_SHOWN).map(({ id, name }) => name ?? id);
  return (
    <Alert
      color="yellow"
      icon={<TriangleAlert />}
      p="sm"
      title={`${count(lost.length, "tool rule")} will stop matching`}
    >
      Rules are not rewritten for a new name. Change these too: {names.join(", ")}
      {lost.length > NAMES_SHOWN && " and more"}.
    </Alert>
  );
}

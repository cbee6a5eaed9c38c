import { Chip, Group } from "@mantine/core";
import { compileGlob, type Problem, SOURCES, type Target, type ToolRule } from "@rulebench/policy-core";
import { memo, type ReactNode, useMemo } from "react";
import { useMembers } from "../../api/index.js";
import { useTools } from "../../catalog/queries.js";
import { ConditionList } from "../../conditions/index.js";
import { SOURCE_LABELS } from "../wording/sentence.js";
import { FormSection } from "./form-section.js";
import { SubjectFields } from "./subject-fields.js";
import { TargetFields } from "./target-fields.js";

/** Paths are suggested from at most this many tools: more would be a list of everything. */
const MOST_SCHEMAS = 100;

interface ScopeFieldsProps extends Pick<ToolRule, "targets" | "subjects" | "sources" | "conditions"> {
  /** A memory has no subjects or sources, and an entry of `redact` no conditions. */
  of?: "rule" | "memory" | "redact";
  problems: readonly Problem[];
  markBlanks: boolean;
  onChange: (changes: Partial<ToolRule>) => void;
}

/** Which calls a rule decides. It is most of the form, and is not drawn again while a name or reason is typed. */
export const ScopeFields = memo(function ScopeFields({
  of = "rule",
  problems,
  markBlanks,
  onChange,
  ...rule
}: ScopeFieldsProps): ReactNode {
  const tools = useTools().data;
  const members = useMembers().data;
  const attributes = useMemo(
    () => [...new Set(members?.flatMap((member) => Object.keys(member.attributes)))],
    [members],
  );
  const covered = useMemo(() => tools?.filter(coveredBy(rule.targets)) ?? [], [tools, rule.targets]);
  const schemas = useMemo(() => covered.slice(0, MOST_SCHEMAS).map((tool) => tool.input_schema), [covered]);

  return (
    <>
      <TargetFields
        targets={rule.targets ?? []}
        covered={covered.length}
        markBlanks={markBlanks}
        onChange={(targets) => onChange({ targets })}
      />
      {of !== "memory" && (
        <>
          <SubjectFields
            subjects={rule.subjects ?? []}
            markBlanks={markBlanks}
            onChange={(subjects) => onChange({ subjects })}
          />

          <FormSection
            title="Sources"
            hint={
              rule.sources?.length ? "Only calls from these." : "Calls from anywhere, until you choose some."
            }
          >
            <Chip.Group
              multiple
              value={rule.sources ?? []}
              onChange={(chosen) =>
                onChange({ sources: SOURCES.filter((source) => chosen.includes(source)) })
              }
            >
              <Group gap={6}>
                {SOURCES.map((source) => (
                  <Chip key={source} value={source} variant="outline" radius="sm">
                    {SOURCE_LABELS[source]}
                  </Chip>
                ))}
              </Group>
            </Chip.Group>
          </FormSection>
        </>
      )}

      {of !== "redact" && (
        <FormSection
          title="Conditions"
          hint={
            of === "rule"
              ? "All must hold. If a value cannot be read, a block or ask rule applies and an allow rule does not."
              : "Only a call that meets all of them is remembered."
          }
        >
          <ConditionList
            conditions={rule.conditions ?? []}
            problems={problemsUnder("conditions", problems)}
            markBlanks={markBlanks}
            schemas={schemas}
            attributes={attributes}
            allowClassifiers={of === "rule"}
            onChange={(conditions) => onChange({ conditions })}
          />
        </FormSection>
      )}
    </>
  );
});

function problemsUnder(prefix: string, problems: readonly Problem[]): Problem[] {
  return problems.flatMap(({ path, message }) =>
    path.startsWith(prefix) ? { path: path.slice(prefix.length), message } : [],
  );
}

function coveredBy(targets: readonly Target[] = []): (tool: { name: string; pack: string }) => boolean {
  const tests = targets
    .filter(({ tool, pack }) => tool ?? pack)
    .map(({ tool = "*", pack = "*" }) => ({
      tool: compileGlob(tool.trim()),
      pack: compileGlob(pack.trim()),
    }));
  return ({ name, pack }) => targets.length === 0 || tests.some((test) => test.tool(name) && test.pack(pack));
}

import { Chip, Group, Input, NumberInput, Stack, TextInput } from "@mantine/core";
import { compileGlob, type Problem, SOURCES, type Target, type ToolRule } from "@rulebench/policy-core";
import { type ReactNode, useMemo } from "react";
import { useMembers } from "../../api/index.js";
import { useTools } from "../../catalog/queries.js";
import { ConditionList } from "../../conditions/index.js";
import { EffectChoice } from "../effect-choice.js";
import { SOURCE_LABELS } from "../wording/sentence.js";
import { FormSection } from "./form-section.js";
import { SubjectFields } from "./subject-fields.js";
import { TargetFields } from "./target-fields.js";

/** Paths are suggested from at most this many tools: more would be a list of everything. */
const MOST_SCHEMAS = 100;

interface RuleFieldsProps {
  rule: ToolRule;
  /** Used while the id is blank. */
  suggestedId: string;
  position: number | string;
  /** With paths from the rule, such as `conditions[0].value`. */
  problems: readonly Problem[];
  markBlanks: boolean;
  onChange: (changes: Partial<ToolRule>) => void;
  onMove: (position: number | string) => void;
}

export function RuleFields({
  rule,
  suggestedId,
  position,
  problems,
  markBlanks,
  onChange,
  onMove,
}: RuleFieldsProps): ReactNode {
  const tools = useTools().data;
  const members = useMembers().data;
  const attributes = useMemo(
    () => [...new Set(members?.flatMap((member) => Object.keys(member.attributes)))],
    [members],
  );
  const covered = useMemo(() => tools?.filter(coveredBy(rule.targets)) ?? [], [tools, rule.targets]);
  const schemas = useMemo(() => covered.slice(0, MOST_SCHEMAS).map((tool) => tool.input_schema), [covered]);

  const text = (key: "id" | "name" | "reason"): TextInput.Props => ({
    value: rule[key] ?? "",
    error: problems.find(({ path }) => path === key)?.message,
    onChange: (event) => onChange({ [key]: event.currentTarget.value }),
  });

  return (
    <Stack>
      <Group align="flex-start" gap="sm">
        <TextInput
          flex="2 1 220px"
          label="Name"
          placeholder="Large refunds"
          data-autofocus
          {...text("name")}
        />
        <TextInput flex="1 1 140px" label="Id" placeholder={suggestedId} {...text("id")} />
        <NumberInput
          w={84}
          label="Position"
          min={1}
          allowDecimal={false}
          allowNegative={false}
          hideControls
          value={position}
          onChange={onMove}
        />
      </Group>
      <Group align="flex-start" gap="sm">
        <Stack gap={0}>
          <Input.Label labelElement="div" fw={550} mb={3}>
            Effect
          </Input.Label>
          <EffectChoice label="Effect" value={rule.effect} onChange={(effect) => onChange({ effect })} />
        </Stack>
        <TextInput
          flex="1 1 260px"
          label="Reason"
          placeholder="Told to whoever makes the call"
          {...text("reason")}
        />
      </Group>

      <TargetFields
        targets={rule.targets ?? []}
        covered={covered.length}
        markBlanks={markBlanks}
        onChange={(targets) => onChange({ targets })}
      />
      <SubjectFields
        subjects={rule.subjects ?? []}
        markBlanks={markBlanks}
        onChange={(subjects) => onChange({ subjects })}
      />

      <FormSection
        title="Sources"
        hint={rule.sources?.length ? "Only calls from these." : "Calls from anywhere, until you choose some."}
      >
        <Chip.Group
          multiple
          value={rule.sources ?? []}
          onChange={(chosen) => onChange({ sources: SOURCES.filter((source) => chosen.includes(source)) })}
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

      <FormSection
        title="Conditions"
        hint="All must hold. If a value cannot be read, a block or ask rule applies and an allow rule does not."
      >
        <ConditionList
          conditions={rule.conditions ?? []}
          problems={problemsUnder("conditions", problems)}
          markBlanks={markBlanks}
          schemas={schemas}
          attributes={attributes}
          allowClassifiers
          onChange={(conditions) => onChange({ conditions })}
        />
      </FormSection>
    </Stack>
  );
}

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

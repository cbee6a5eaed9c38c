import { Group, NumberInput, Select, Stack, Text } from "@mantine/core";
import type { Classifier, Condition } from "@rulebench/policy-core";
import { type ReactNode, useState } from "react";
import { useTools } from "../catalog/queries.js";
import { JudgedRulePicker, PackPicker, ToolPicker } from "../pickers/index.js";
import { pathsOfSchemas, type SchemaPath } from "../tool-schemas/index.js";
import { AddRowButton, NameInput, RemoveRowButton, useRows } from "../ui/index.js";
import { ATTRIBUTE_PREFIX } from "./operators.js";

type ToolClassifier = Extract<Classifier, { tool: string }>;

const CALLER_FIELDS = ["user.id", "user.role", "user.groups", "agent"];

const pathOf = (source: string | { value_from: string }): string =>
  typeof source === "string" ? source : source.value_from;

interface ToolClassifierFieldsProps {
  classifier: ToolClassifier;
  /** The paths of the call that is being decided. */
  paths: readonly SchemaPath[];
  /** Names to suggest for a user's attribute. */
  attributes: readonly string[];
  error: string | undefined;
  onChange: (classifier: ToolClassifier) => void;
}

export function ToolClassifierFields({
  classifier,
  paths,
  attributes,
  error,
  onChange,
}: ToolClassifierFieldsProps): ReactNode {
  const tools = useTools().data ?? [];
  // Kept as a list, since two rows may have one name while it is being typed.
  const [inputs, setInputs] = useState(Object.entries(classifier.input ?? {}));
  const { rows, addButton } = useRows(inputs, (changed) => change({}, changed));
  const known = tools.filter(
    ({ name, pack }) => name === classifier.tool && pack === (classifier.pack ?? pack),
  );
  const parameters = pathsOfSchemas(known.map((tool) => tool.input_schema)).filter(
    ({ path }) => !/[.[]/.test(path),
  );
  const callerFields = [...CALLER_FIELDS, ...attributes.map((name) => ATTRIBUTE_PREFIX + name)];

  function change(changes: Partial<ToolClassifier>, changedInputs = inputs): void {
    const { tool, pack } = { ...classifier, ...changes };
    setInputs(changedInputs);
    onChange({
      tool,
      ...(pack && { pack }),
      ...(changedInputs.length > 0 && { input: Object.fromEntries(changedInputs) }),
    });
  }

  return (
    <Stack gap={6}>
      <Group gap={6} grow align="flex-start">
        <ToolPicker
          label="Classifier tool"
          value={classifier.tool}
          error={error}
          onChange={(tool, pack) => change(pack ? { tool, pack } : { tool })}
        />
        <PackPicker
          label="Classifier pack"
          placeholder="Looked up"
          value={classifier.pack ?? ""}
          onChange={(pack) => change({ pack })}
        />
      </Group>
      {rows.map(({ key, index, item: [name, source], change: changeRow, remove }) => (
        <Group key={key} gap={6} align="flex-start">
          <NameInput
            flex="1 1 130px"
            aria-label={`Input ${index + 1}`}
            placeholder="The classifier's parameter"
            suggestions={parameters.map(({ path: name, type }) => ({ name, note: type }))}
            value={name}
            error={
              inputs.findLastIndex(([other]) => other === name) > index &&
              "A row below has this name, and replaces this one."
            }
            onChange={(changed) => changeRow([changed, source])}
          />
          <Select
            w={180}
            aria-label={`Source of input ${index + 1}`}
            data={[
              { value: "param", label: "gets the parameter" },
              { value: "caller", label: "gets who calls" },
            ]}
            value={typeof source === "string" ? "param" : "caller"}
            onChange={(from) =>
              changeRow([
                name,
                from === "param" ? pathOf(source) : { value_from: pathOf(source) || "user.id" },
              ])
            }
          />
          <NameInput
            flex="1 1 130px"
            aria-label={`Path for input ${index + 1}`}
            placeholder={typeof source === "string" ? "The call's parameter" : "user.id"}
            suggestions={
              typeof source === "string"
                ? paths.map(({ path, type }) => ({ name: path, note: type }))
                : callerFields.map((field) => ({ name: field }))
            }
            value={pathOf(source)}
            onChange={(path) => changeRow([name, typeof source === "string" ? path : { value_from: path }])}
          />
          <RemoveRowButton label={`Remove input ${index + 1}`} onClick={remove} />
        </Group>
      ))}
      <Group gap={6}>
        <AddRowButton ref={addButton} onClick={() => change({}, [...inputs, ["", ""]])}>
          Map an input
        </AddRowButton>
        {rows.length === 0 && (
          <Text size="xs" c="dimmed">
            With none mapped, the classifier gets all of the call's parameters.
          </Text>
        )}
      </Group>
    </Stack>
  );
}

interface JudgedRuleFieldsProps {
  condition: Condition;
  ruleId: string;
  error: string | undefined;
  onChange: (condition: Condition) => void;
}

/** True for the usual test of a judged rule, which needs no operator fields. */
export function testsVerdict({ path, op, value, not, ignore_case, required }: Condition): boolean {
  return !path && op === "eq" && !not && !ignore_case && !required && (value === "DENY" || value === "ALLOW");
}

export function JudgedRuleFields({ condition, ruleId, error, onChange }: JudgedRuleFieldsProps): ReactNode {
  const messages =
    condition.classifier && "rule" in condition.classifier ? condition.classifier.messages : undefined;
  const change = (rule: string, count: number | undefined): void =>
    onChange({ ...condition, classifier: { rule, ...(count && { messages: count }) } });
  return (
    <Group gap={6} align="flex-start">
      <JudgedRulePicker
        flex={1}
        label="Judged rule"
        description="A model judges the call by this rule. If it cannot tell, the condition is unknown."
        nothingFoundMessage="No such rule. Write one under Judged rules."
        value={ruleId || null}
        error={error}
        onChange={(rule) => change(rule ?? "", messages)}
      />
      <NumberInput
        w={130}
        label="Last messages"
        placeholder="None"
        min={1}
        allowDecimal={false}
        allowNegative={false}
        hideControls
        value={messages ?? ""}
        onChange={(count) => change(ruleId, Number(count))}
      />
      {testsVerdict(condition) && (
        <Select
          w={150}
          label="Verdict"
          data={["DENY", "ALLOW"]}
          value={String(condition.value)}
          onChange={(value) => onChange({ ...condition, value: value ?? "DENY" })}
        />
      )}
    </Group>
  );
}

import { Select, Stack, Text } from "@mantine/core";
import { type ComparingCondition, describeOperator, OPERATORS, type Operator } from "@rulebench/policy-core";
import { type ReactNode, use, useState } from "react";
import type { SchemaPath } from "../tool-schemas/index.js";
import { NameInput } from "../ui/index.js";
import { ConditionOptions } from "./condition-options.js";
import classes from "./conditions.module.css";
import { MemoriesContext } from "./memory-fields.js";
import { OperandField } from "./operand-field.js";
import { kindOfType, type OperandKind, operandKindOf, operandKindsOf } from "./operators.js";
import { type SetAside, type Switched, switchOperator } from "./switch-operator.js";

const FORMS = OPERATORS.map((op) => ({ op, ...describeOperator(op) }));
const OPERATOR_CHOICES = [...new Set(FORMS.map((form) => form.group))].map((group) => ({
  group,
  items: FORMS.filter((form) => form.group === group).map(({ op, label }) => ({ value: op, label })),
}));

const KIND_LABELS: Record<OperandKind, string> = {
  text: "Text",
  number: "Number",
  boolean: "True or false",
  user_id: "User's id",
  attribute: "User's attribute",
};

export interface ComparisonFieldsProps {
  condition: ComparingCondition;
  paths: readonly SchemaPath[];
  attributes: readonly string[];
  errorAt: (key: keyof ComparingCondition) => string | undefined;
  onChange: (condition: ComparingCondition) => void;
}

/** A path, an operator and an operand, with the options that apply to them. */
export function ComparisonFields({
  condition,
  paths,
  attributes,
  errorAt,
  onChange,
}: ComparisonFieldsProps): ReactNode {
  // A blank operand has no type to read, and an operator may not take the kind that was chosen.
  const [chosenKind, setChosenKind] = useState(operandKindOf(condition));
  const [setAside, keepAside] = useState<SetAside>({});
  const [leftOut, setLeftOut] = useState<Switched["leftOut"]>([]);
  const tested = condition.classifier ? "answer" : condition.memory && "memory";
  const memory = use(MemoriesContext)?.[condition.memory ?? ""];
  const isTotal = !!(memory?.count || memory?.sum) && !condition.path;
  const kinds = operandKindsOf(condition.op);
  const blank = condition.value_from === undefined && [condition.value ?? []].flat().length === 0;
  const kind = blank && chosenKind && kinds.includes(chosenKind) ? chosenKind : operandKindOf(condition);

  function switchTo(op: Operator, wanted: OperandKind | undefined, from = condition): void {
    const offered = operandKindsOf(op);
    const next = offered.find((each) => each === wanted) ?? offered[0];
    const switched = switchOperator({ ...from, ...setAside }, { op, kind: next });
    setChosenKind(wanted);
    keepAside(switched.setAside);
    setLeftOut(switched.leftOut);
    onChange(switched.condition);
  }

  function changeOperand(changes: Pick<ComparingCondition, "value" | "value_from">): void {
    setChosenKind(kind);
    if ("value" in changes) setLeftOut([]);
    change(changes);
  }

  /** What is typed anew replaces what was set aside. */
  function change(changes: SetAside): void {
    keepAside(Object.fromEntries(Object.entries(setAside).filter(([key]) => !(key in changes))));
    onChange({ ...condition, ...changes });
  }

  function changePath(path: string): void {
    const type = paths.find((known) => known.path === path)?.type;
    const fitting = kindOfType(type);
    if (blank && type && kinds.includes(fitting) && fitting !== kind)
      switchTo(condition.op, fitting, { ...condition, path });
    else onChange({ ...condition, path });
  }

  return (
    <Stack gap={8}>
      <div className={classes.comparison}>
        {!isTotal && (
          <NameInput
            aria-label={tested ? `Path in the ${tested}` : "Parameter"}
            placeholder={tested ? `The whole ${tested}` : "Parameter"}
            suggestions={paths.map(({ path, type, description }) => ({
              name: path,
              note: type,
              description,
            }))}
            value={condition.path ?? ""}
            error={errorAt("path")}
            onChange={changePath}
          />
        )}
        <Select
          aria-label="Operator"
          data={OPERATOR_CHOICES}
          maxDropdownHeight={340}
          comboboxProps={{ width: 220, position: "bottom-start" }}
          value={condition.op}
          error={errorAt("op")}
          onChange={(op) => switchTo(op as Operator, chosenKind)}
        />
        {kind && (
          <>
            <Select
              aria-label="Compare with"
              data={kinds.map((value) => ({ value, label: KIND_LABELS[value] }))}
              comboboxProps={{ width: 170, position: "bottom-start" }}
              value={kind}
              onChange={(chosen) => chosen !== kind && switchTo(condition.op, chosen as OperandKind)}
            />
            <OperandField
              condition={condition}
              kind={kind}
              choices={paths.find(({ path }) => path === condition.path)?.choices ?? []}
              attributes={attributes}
              error={errorAt("value") ?? errorAt("value_from")}
              onChange={changeOperand}
            />
          </>
        )}
      </div>
      {leftOut.length > 0 && (
        <Text size="xs" role="status" lineClamp={2}>
          Left out, unless you switch back: {leftOut.join(", ")}
        </Text>
      )}
      <ConditionOptions condition={condition} matchError={errorAt("match")} onChange={change} />
    </Stack>
  );
}

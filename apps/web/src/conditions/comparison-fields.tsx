import { Select, Stack } from "@mantine/core";
import type { Condition, Operator } from "@rulebench/policy-core";
import { type ReactNode, useState } from "react";
import type { SchemaPath } from "../tool-schemas/index.js";
import { NameInput } from "../ui/index.js";
import { ConditionOptions } from "./condition-options.js";
import classes from "./conditions.module.css";
import { OperandField } from "./operand-field.js";
import {
  kindOfType,
  OPERATOR_FORMS,
  type OperandKind,
  operandKindOf,
  withOperandKind,
  withOperator,
} from "./operators.js";

const FORMS = Object.entries(OPERATOR_FORMS);
const OPERATOR_CHOICES = [...new Set(FORMS.map(([, form]) => form.group))].map((group) => ({
  group,
  items: FORMS.filter(([, form]) => form.group === group).map(([value, { label }]) => ({ value, label })),
}));

const KIND_LABELS: Record<OperandKind, string> = {
  text: "Text",
  number: "Number",
  boolean: "True or false",
  user_id: "User's id",
  attribute: "User's attribute",
};

export interface ComparisonFieldsProps {
  condition: Condition;
  paths: readonly SchemaPath[];
  attributes: readonly string[];
  errorAt: (key: keyof Condition) => string | undefined;
  onChange: (condition: Condition) => void;
}

/** A path, an operator and an operand, with the options that apply to them. */
export function ComparisonFields({
  condition,
  paths,
  attributes,
  errorAt,
  onChange,
}: ComparisonFieldsProps): ReactNode {
  // A blank operand has no type to read, so the choice is remembered until there is one.
  const [blankKind, setBlankKind] = useState(operandKindOf(condition));
  const { kinds } = OPERATOR_FORMS[condition.op];
  const blank = condition.value_from === undefined && [condition.value ?? []].flat().length === 0;
  const kind = blank && blankKind && kinds.includes(blankKind) ? blankKind : operandKindOf(condition);

  function change(changed: Condition, changedKind = kind): void {
    setBlankKind(changedKind);
    onChange(changed);
  }

  function changePath(path: string): void {
    const type = paths.find((known) => known.path === path)?.type;
    const fitting = kindOfType(type);
    if (blank && type && kinds.includes(fitting) && fitting !== kind) {
      change(withOperandKind({ ...condition, path }, fitting), fitting);
    } else {
      change({ ...condition, path });
    }
  }

  function changeOperator(op: Operator): void {
    const next = kind && OPERATOR_FORMS[op].kinds.includes(kind) ? kind : OPERATOR_FORMS[op].kinds[0];
    change(withOperator(condition, op, next), next);
  }

  return (
    <Stack gap={8}>
      <div className={classes.comparison}>
        <NameInput
          aria-label={condition.classifier ? "Path in the answer" : "Parameter"}
          placeholder={condition.classifier ? "The whole answer" : "Parameter"}
          suggestions={paths.map(({ path, type, description }) => ({ name: path, note: type, description }))}
          value={condition.path ?? ""}
          error={errorAt("path")}
          onChange={changePath}
        />
        <Select
          aria-label="Operator"
          data={OPERATOR_CHOICES}
          maxDropdownHeight={340}
          comboboxProps={{ width: 220, position: "bottom-start" }}
          value={condition.op}
          error={errorAt("op")}
          onChange={(op) => changeOperator(op as Operator)}
        />
        {kind && (
          <>
            <Select
              aria-label="Compare with"
              data={kinds.map((value) => ({ value, label: KIND_LABELS[value] }))}
              comboboxProps={{ width: 170, position: "bottom-start" }}
              value={kind}
              onChange={(chosen) =>
                chosen !== kind &&
                change(withOperandKind(condition, chosen as OperandKind), chosen as OperandKind)
              }
            />
            <OperandField
              condition={condition}
              kind={kind}
              choices={paths.find(({ path }) => path === condition.path)?.choices ?? []}
              attributes={attributes}
              error={errorAt("value") ?? errorAt("value_from")}
              onChange={change}
            />
          </>
        )}
      </div>
      <ConditionOptions condition={condition} matchError={errorAt("match")} onChange={change} />
    </Stack>
  );
}

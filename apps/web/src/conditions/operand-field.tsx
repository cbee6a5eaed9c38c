import { Autocomplete, MultiSelect, Select, TagsInput, TextInput } from "@mantine/core";
import { type ComparingCondition, describeOperator } from "@rulebench/policy-core";
import { type ReactNode, useState } from "react";
import { NameInput, parseNumber } from "../ui/index.js";
import { ATTRIBUTE_PREFIX, type OperandKind } from "./operators.js";

const NOT_A_NUMBER = "Enter a number, such as 1500 or 0.8.";
const BOOLEANS = ["true", "false"];

interface OperandFieldProps {
  condition: ComparingCondition;
  kind: OperandKind;
  /** Values that the tool's schema lists for this path. */
  choices: readonly string[];
  attributes: readonly string[];
  error: string | undefined;
  onChange: (changes: Pick<ComparingCondition, "value" | "value_from">) => void;
}

export function OperandField({
  condition,
  kind,
  choices,
  attributes,
  error,
  onChange,
}: OperandFieldProps): ReactNode {
  const { takesList: list, placeholder, hint } = describeOperator(condition.op);
  const field = { "aria-label": list ? "Values" : "Value", description: hint, error };
  const setValue = (value: ComparingCondition["value"]): void => onChange({ value });
  const texts = [...new Set([condition.value ?? []].flat().map(String))];

  if (kind === "user_id")
    return <TextInput {...field} readOnly variant="filled" value="The id of whoever calls" />;
  if (kind === "attribute") {
    return (
      <NameInput
        {...field}
        aria-label="Attribute"
        placeholder="refund_limit"
        suggestions={attributes.map((name) => ({ name }))}
        value={condition.value_from?.slice(ATTRIBUTE_PREFIX.length) ?? ""}
        onChange={(name) => onChange({ value_from: ATTRIBUTE_PREFIX + name })}
      />
    );
  }
  if (kind === "boolean") {
    return list ? (
      <MultiSelect
        {...field}
        data={BOOLEANS}
        value={texts}
        onChange={(all) => setValue(all.map((text) => text === "true"))}
      />
    ) : (
      <Select
        {...field}
        data={BOOLEANS}
        value={texts[0] ?? null}
        onChange={(text) => setValue(text === "true")}
      />
    );
  }
  if (kind === "number") {
    return list ? (
      <NumbersInput {...field} texts={texts} onChange={setValue} />
    ) : (
      <NumberText {...field} initial={texts[0] ?? ""} onChange={setValue} />
    );
  }
  return list ? (
    <TagsInput
      {...field}
      placeholder={texts.length > 0 ? "Add another" : (placeholder ?? "Type a value, then Enter")}
      data={choices}
      splitChars={[]}
      isDuplicate={(text, others) => others.includes(text)}
      value={texts}
      onChange={setValue}
    />
  ) : (
    <Autocomplete
      {...field}
      placeholder={placeholder ?? "Value"}
      data={choices}
      value={texts[0] ?? ""}
      onChange={(text) => setValue(text || undefined)}
    />
  );
}

interface NumberFieldProps<Value> {
  error: string | undefined;
  onChange: (value: Value) => void;
}

function NumberText({
  initial,
  error,
  onChange,
  ...field
}: NumberFieldProps<number | undefined> & { initial: string }): ReactNode {
  const [text, setText] = useState(initial);
  const unreadable = !/^[-+.\s]*$/.test(text) && parseNumber(text) === undefined;
  return (
    <TextInput
      {...field}
      inputMode="decimal"
      placeholder="Number"
      value={text}
      error={unreadable ? NOT_A_NUMBER : error}
      onChange={({ currentTarget: { value } }) => {
        setText(value);
        onChange(parseNumber(value));
      }}
    />
  );
}

function NumbersInput({
  texts,
  error,
  onChange,
  ...field
}: NumberFieldProps<number[]> & { texts: string[] }): ReactNode {
  const [refused, setRefused] = useState(false);
  return (
    <TagsInput
      {...field}
      placeholder="Type a number, then Enter"
      splitChars={[]}
      value={texts}
      error={refused ? NOT_A_NUMBER : error}
      onChange={(all) => {
        const numbers = all.flatMap((text) => parseNumber(text) ?? []);
        setRefused(numbers.length < all.length);
        onChange(numbers);
      }}
    />
  );
}

import { TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";

export interface TimeInputProps extends Omit<TextInputProps, "value" | "onChange"> {
  value: string;
  onChange: (value: string) => void;
}

/** Shown in local time, and given as UTC, so that a link means the same everywhere. Empty for no time. */
export function TimeInput({ value, onChange, ...rest }: TimeInputProps): ReactNode {
  const time = new Date(value);
  const local = Number.isNaN(time.getTime())
    ? ""
    : new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return (
    <TextInput
      type="datetime-local"
      max="9999-12-31T23:59"
      {...rest}
      value={local}
      onChange={({ currentTarget }) => onChange(new Date(currentTarget.value).toJSON() ?? "")}
    />
  );
}

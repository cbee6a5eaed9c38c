import { TextInput, type TextInputProps } from "@mantine/core";
import { Search } from "lucide-react";
import type { ReactNode } from "react";

export interface SearchInputProps extends Omit<TextInputProps, "onChange" | "label"> {
  /** Both the placeholder and the accessible name. */
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchInput({ label, onChange, ...rest }: SearchInputProps): ReactNode {
  return (
    <TextInput
      type="search"
      w={280}
      maw="100%"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={14} />}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}

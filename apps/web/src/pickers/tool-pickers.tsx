import { type ReactNode, useMemo } from "react";
import { useTools } from "../catalog/queries.js";
import { NameInput, type NameInputProps } from "../ui/name-input.js";

type FieldProps = Omit<NameInputProps<unknown>, "suggestions" | "onChange">;

/** A tool's name, which need not be in the catalog. `pack` is given when it was chosen from the list. */
export function ToolPicker({
  onChange,
  ...input
}: FieldProps & { onChange: (name: string, pack?: string) => void }): ReactNode {
  const tools = useTools().data;
  const suggestions = useMemo(
    () => tools?.map(({ name, pack, description }) => ({ name, note: pack, description })) ?? [],
    [tools],
  );
  return (
    <NameInput
      {...input}
      suggestions={suggestions}
      onChange={(name, chosen) => onChange(name, chosen?.note)}
    />
  );
}

export function PackPicker({
  onChange,
  ...input
}: FieldProps & { onChange: (name: string) => void }): ReactNode {
  const tools = useTools().data;
  const suggestions = useMemo(
    () => [...new Set(tools?.map(({ pack }) => pack))].map((name) => ({ name })),
    [tools],
  );
  return <NameInput {...input} suggestions={suggestions} onChange={(name) => onChange(name)} />;
}

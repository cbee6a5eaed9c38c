import { Select, type SelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useCatalogOptions } from "../queries.js";

export interface SecretSelectProps extends Pick<SelectProps, "label" | "description" | "required"> {
  value: string | undefined;
  onChange: (name: string | undefined) => void;
}

/** Picks one of the server's secrets by name. A value is never typed here, nor sent to the browser. */
export function SecretSelect({ value, onChange, ...select }: SecretSelectProps): ReactNode {
  const names = new Set(useCatalogOptions().data?.secrets);
  if (value) names.add(value);
  return (
    <Select
      label="Secret"
      description="One of the server's RULEBENCH_SECRET_* variables."
      placeholder="None"
      clearable
      clearButtonProps={{ "aria-label": "Use no secret" }}
      nothingFoundMessage="The server has no RULEBENCH_SECRET_* variable."
      data={[...names]}
      value={value ?? null}
      onChange={(name) => onChange(name ?? undefined)}
      {...select}
    />
  );
}

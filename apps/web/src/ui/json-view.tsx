import { Code } from "@mantine/core";
import type { ReactNode } from "react";
import { formatJson } from "./json-text.js";

/** A JSON value to read, not to edit. */
export function JsonView({ value, maxHeight = 320 }: { value: unknown; maxHeight?: number }): ReactNode {
  return (
    <Code block tabIndex={0} mah={maxHeight} style={{ whiteSpace: "pre-wrap" }}>
      {formatJson(value)}
    </Code>
  );
}

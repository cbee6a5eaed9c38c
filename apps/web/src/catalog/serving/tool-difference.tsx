import { Stack, Text } from "@mantine/core";
import { jsonInKeyOrder } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { Difference } from "../../ui/difference.js";
import type { Tool } from "../queries.js";

export type HeldTool = Tool & { held: NonNullable<Tool["held"]> };
type Definition = NonNullable<HeldTool["held"]["before"]>;

/** Typed so that a field which the server comes to hold tools back for cannot be left out of sight. */
const FIELDS: Readonly<Record<keyof Definition, string>> = {
  title: "Title",
  description: "Description",
  request: "Request",
  input_schema: "Input schema",
  output_schema: "Output schema",
  annotations: "Annotations",
};

const textOf = (value: unknown = ""): string =>
  typeof value === "string" ? value : jsonInKeyOrder(value, 2);

/** Each part of a tool that differs from what was last served, whole. */
export function ToolDifference({ tool }: { tool: HeldTool }): ReactNode {
  return (
    <Stack gap="xs">
      {(Object.keys(FIELDS) as (keyof Definition)[]).map((field) => {
        const [before, after] = [textOf(tool.held.before?.[field]), textOf(tool[field])];
        return (
          before !== after && (
            <div key={field}>
              <Text size="xs" c="dimmed">
                {FIELDS[field]}
              </Text>
              <Difference before={tool.held.before ? before : after} after={after} />
            </div>
          )
        );
      })}
    </Stack>
  );
}

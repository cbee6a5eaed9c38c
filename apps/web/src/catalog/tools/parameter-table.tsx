import { Text } from "@mantine/core";
import { EACH, formatPath, type PathStep } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { flattenerFor } from "../../tool-schemas/json-schema.js";
import { DataTable, Identifier, Wrappable } from "../../ui/index.js";
import { asText, describeType, type Property, propertiesOf, type Schema } from "../json-schema.js";

/** Past this many rows, only the top level is listed. Schemas that refer to each other can nest without end. */
const MOST_NESTED_ROWS = 200;

/** The parameters, nested ones included, each named as a condition's path would name it. */
function parametersOf(root: Schema): Property[] {
  const flatten = flattenerFor(root);
  const rows: Property[] = [];
  function addRowsUnder(schema: Schema, above: readonly PathStep[], enclosing: readonly unknown[]): void {
    const contents = schema.items ?? schema.properties;
    if (enclosing.includes(contents) || rows.length > MOST_NESTED_ROWS) return;
    if (schema.items) addRowsUnder(flatten(schema.items), [...above, EACH], [...enclosing, contents]);
    for (const { name, required, schema: written } of propertiesOf(schema)) {
      const steps = [...above, name];
      rows.push({ name: formatPath(steps), required, schema: flatten(written) });
      addRowsUnder(flatten(written), steps, [...enclosing, contents]);
    }
  }
  addRowsUnder(flatten(root), [], []);
  return rows;
}

export function ParameterTable({ schema }: { schema: Schema }): ReactNode {
  const parameters = parametersOf(schema);
  if (parameters.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        Its schema lists no parameters.
      </Text>
    );
  }
  return (
    <DataTable
      label="Parameters"
      rows={parameters}
      rowKey={({ name }) => name}
      columns={[
        {
          heading: "Parameter",
          cell: ({ name, required }) => (
            <>
              <Identifier>{name}</Identifier>
              <Text size="xs" c="dimmed">
                {required ? "Required" : "Optional"}
              </Text>
            </>
          ),
        },
        {
          heading: "Takes",
          cell: ({ schema: parameter }) => (
            <>
              {describeType(parameter)}
              <Text size="xs" c="dimmed" style={{ whiteSpace: "pre-line" }}>
                <Wrappable>{asText(parameter.description)}</Wrappable>
              </Text>
            </>
          ),
        },
      ]}
    />
  );
}

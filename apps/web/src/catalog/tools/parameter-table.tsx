import { Table, Text } from "@mantine/core";
import { EACH, formatPath, type PathStep } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { asSchema, asText, describeType, type Property, propertiesOf, type Schema } from "../json-schema.js";

/** Every parameter, nested ones included, named as a condition's path would name it. */
function parametersOf(schema: Schema, above: readonly PathStep[] = []): Property[] {
  if (schema.items) return parametersOf(asSchema(schema.items), [...above, EACH]);
  return propertiesOf(schema).flatMap((property) => {
    const steps = [...above, property.name];
    return [{ ...property, name: formatPath(steps) }, ...parametersOf(property.schema, steps)];
  });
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
    <Table aria-label="Parameters" layout="fixed" horizontalSpacing={0} highlightOnHover={false}>
      <Table.Tbody style={{ overflowWrap: "anywhere", verticalAlign: "baseline" }}>
        {parameters.map(({ name, schema: parameter, required }) => (
          <Table.Tr key={name}>
            <Table.Th scope="row" w="40%" pr="sm" fw={400}>
              <Text size="sm" ff="monospace">
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {required ? "Required" : "Optional"}
              </Text>
            </Table.Th>
            <Table.Td>
              <Text size="sm">{describeType(parameter)}</Text>
              <Text size="xs" c="dimmed" style={{ whiteSpace: "pre-line" }}>
                {asText(parameter.description)}
              </Text>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

import { Table, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";

export interface DataTableProps<Row> {
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  columns: readonly { heading: string; cell: (row: Row) => ReactNode }[];
  /** A last, narrow column with no visible heading. */
  actions?: (row: Row) => ReactNode;
}

export function DataTable<Row>({ rows, rowKey, columns, actions }: DataTableProps<Row>): ReactNode {
  return (
    <Table.ScrollContainer minWidth={560} type="native">
      <Table style={{ overflowWrap: "anywhere" }}>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ heading }) => (
              <Table.Th key={heading} style={{ whiteSpace: "nowrap" }}>
                {heading}
              </Table.Th>
            ))}
            {actions && (
              <Table.Th w={1} pos="relative">
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={rowKey(row)}>
              {columns.map(({ heading, cell }) => (
                <Table.Td key={heading}>{cell(row)}</Table.Td>
              ))}
              {actions && <Table.Td ta="right">{actions(row)}</Table.Td>}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

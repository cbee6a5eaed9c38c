import { Table, VisuallyHidden } from "@mantine/core";
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import classes from "./data-table.module.css";

/** In pixels. Below it, more than three columns are too cramped to read even where they fit. */
const NARROW = 560;

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** Heads the row's card. By default the first column does. */
  title?: boolean;
  /** Set to the right, in a column no wider than it needs. */
  numeric?: boolean;
}

export interface DataTableProps<Row> {
  /** The table's name for a screen reader, where no heading gives it one. */
  label?: string;
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  columns: readonly Column<Row>[];
  /** A last, narrow column with no visible heading. */
  actions?: (row: Row) => ReactNode;
}

/**
 * The app's one table. It breaks no word, cuts no status and never scrolls sideways: where its columns do not fit,
 * each row is a card. Put a name that has no spaces in an `Identifier`, so that it can wrap.
 */
export function DataTable<Row>({ label, rows, rowKey, columns, actions }: DataTableProps<Row>): ReactNode {
  const box = useCardsWhenCramped(columns.length > 3 ? NARROW : 0);
  const title = columns.find((column) => column.title) ?? columns[0];
  return (
    <div ref={box} className={classes.box}>
      <Table aria-label={label}>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ heading, numeric }) => (
              <Table.Th key={heading} mod={{ numeric }}>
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
              {columns.map((column) => (
                <Table.Td
                  key={column.heading}
                  mod={column === title ? "title" : { heading: column.heading, numeric: column.numeric }}
                >
                  <div>{column.cell(row)}</div>
                </Table.Td>
              ))}
              {actions && <Table.Td mod="actions">{actions(row)}</Table.Td>}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

/** Whether a table fits depends on what is in it, which no media query knows. So it is tried, before each paint. */
function useCardsWhenCramped(leastWidth: number): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) chooseLayout(ref.current, leastWidth);
  });
  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    // The choice changes the box's height, which an observer may not do within its own callback.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => chooseLayout(box, leastWidth)));
    observer.observe(box);
    if (box.firstElementChild) observer.observe(box.firstElementChild);
    return () => observer.disconnect();
  }, [leastWidth]);
  return ref;
}

function chooseLayout(box: HTMLElement, leastWidth: number): void {
  if (box.clientWidth < leastWidth) {
    box.toggleAttribute("data-cards", true);
    return;
  }
  // Holding the height keeps the page from scrolling while the shorter layout is tried.
  box.style.minHeight = `${box.offsetHeight}px`;
  box.removeAttribute("data-cards");
  box.toggleAttribute("data-cards", box.scrollWidth > box.clientWidth);
  box.style.minHeight = "";
}

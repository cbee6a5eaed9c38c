import { Group, Pagination, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  of: { total: number; page: number; page_size: number };
  onChange: (page: number) => void;
}

/** A page number from the address bar, which may hold anything. */
export const pageNumber = (text: string): number => (/^[1-9]\d{0,5}$/.test(text) ? Number(text) : 1);

export function Pager({ of: { total, page, page_size }, onChange }: Props): ReactNode {
  if (total <= page_size && page === 1) return null;
  return (
    <Group justify="space-between" px="md" py="xs" style={{ borderTop: "1px solid var(--rb-border)" }}>
      <Text size="xs" c="dimmed">
        {total.toLocaleString("en")} in all
      </Text>
      <Pagination
        data-repeats
        size="sm"
        total={Math.ceil(total / page_size)}
        value={page}
        onChange={onChange}
        getControlProps={(control) => ({ "aria-label": `${control} page` })}
      />
    </Group>
  );
}

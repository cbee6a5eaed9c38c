import { Badge, Paper, Text, UnstyledButton } from "@mantine/core";
import type { GroupHeader } from "@rulebench/tool-policy";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import classes from "./tool-policy.module.css";

export interface GroupCardProps {
  header: GroupHeader;
  /** The filter and search. Opening or closing the card by hand holds until they change. */
  narrowing: string;
  children: ReactNode;
}

export function GroupCard({ header, narrowing, children }: GroupCardProps): ReactNode {
  const [byHand, setByHand] = useState<{ narrowing: string; open: boolean }>();
  const open = byHand?.narrowing === narrowing ? byHand.open : header.open;
  return (
    <Paper component="section" aria-label={header.title} withBorder style={{ overflow: "clip" }}>
      <h2 className={classes.cardHeading}>
        <UnstyledButton
          className={classes.cardButton}
          aria-expanded={open}
          onClick={() => setByHand({ narrowing, open: !open })}
        >
          <ChevronRight />
          <Text span fw={600}>
            {header.title}
          </Text>
          <Text span size="xs" c="dimmed" flex="1 1 auto">
            {header.count_line}
          </Text>
          {header.default_chip && (
            <Badge component="span" color="gray">
              {header.default_chip}
            </Badge>
          )}
        </UnstyledButton>
      </h2>
      {open && children}
    </Paper>
  );
}

export function CardNote({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="xs" c="dimmed" px="md" py="xs" style={{ borderTop: "1px solid var(--rb-border)" }}>
      {children}
    </Text>
  );
}

import { Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./analysis.module.css";

export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.figures}>{children}</div>;
}

interface FigureProps {
  label: string;
  value: ReactNode;
  /** Draws the eye to a figure that needs a look. */
  color?: string | false;
  children?: ReactNode;
}

export function Figure({ label, value, color, children }: FigureProps): ReactNode {
  return (
    <section className={classes.figure} aria-label={label}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text fz={18} fw={600} lh={1.4} c={color || undefined}>
        {typeof value === "number" ? value.toLocaleString("en") : value}
      </Text>
      <Text size="xs" c="dimmed">
        {children}
      </Text>
    </section>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack component="section" aria-label={title} gap={6}>
      <Title order={3} fz="sm">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

import { Paper } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./sticky-footer.module.css";

/** The bar that keeps a page's Save in view. */
export function StickyFooter({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Paper
      component="section"
      aria-label={label}
      withBorder
      shadow="md"
      px="md"
      py="xs"
      className={classes.footer}
    >
      {children}
    </Paper>
  );
}

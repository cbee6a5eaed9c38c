import { Box, Group, Paper, Text, Title } from "@mantine/core";
import { type ReactNode, useId } from "react";

export interface PanelProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** No padding around the children: for a table or a list that runs edge to edge. */
  flush?: boolean;
  children: ReactNode;
}

/** A bordered section of a page. With a title it is a named region. */
export function Panel({ title, description, actions, flush = false, children }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <Paper
      component="section"
      withBorder
      miw={0}
      aria-labelledby={title ? titleId : undefined}
      style={{ overflow: "clip" }}
    >
      {title && (
        <Group
          justify="space-between"
          gap="xs"
          px="md"
          py={10}
          style={{ borderBottom: "1px solid var(--rb-border)" }}
        >
          <Box flex="1 1 160px" miw={0}>
            <Title order={2} size="h3" id={titleId}>
              {title}
            </Title>
            {description && (
              <Text component="div" size="xs" c="dimmed">
                {description}
              </Text>
            )}
          </Box>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      )}
      <Box p={flush ? 0 : "md"}>{children}</Box>
    </Paper>
  );
}

import { Anchor, Box, Group, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";
import classes from "./links.module.css";

export interface PageProps {
  title: string;
  description?: ReactNode;
  /** Shown beside the title. */
  badges?: ReactNode;
  /** Shown in the top right. */
  actions?: ReactNode;
  back?: { label: string; to: string };
  tabs?: readonly { label: string; to: string; end?: boolean }[];
  children?: ReactNode;
}

/** The frame of a page: its heading, the browser's title, and its children in a column. */
export function Page({ title, description, badges, actions, back, tabs, children }: PageProps): ReactNode {
  useDocumentTitle(`${title} · Rulebench`);
  return (
    <Stack gap="md" maw={1360} mx="auto" px={{ base: "md", md: 28 }} py={22} miw={0} w="100%">
      <Group justify="space-between" align="flex-start" gap="sm">
        <Box flex="1 1 280px" miw={0}>
          {back && (
            <Anchor component={Link} to={back.to} c="dimmed" fz="sm" display="inline-block" mb={2}>
              <Group gap={2} component="span">
                <ChevronLeft size={14} />
                {back.label}
              </Group>
            </Anchor>
          )}
          <Group gap="xs">
            <Title order={1} lts={-0.3} style={{ overflowWrap: "anywhere" }}>
              {title}
            </Title>
            {badges}
          </Group>
          {description && (
            <Text component="div" size="sm" c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {tabs && (
        <Box component="nav" aria-label={`${title} tabs`} className={classes.tabs} mt={-6}>
          {tabs.map(({ label, to, end }) => (
            <NavLink key={to} to={to} end={end} className={classes.tab}>
              {label}
            </NavLink>
          ))}
        </Box>
      )}
      {children}
    </Stack>
  );
}

import { Stack, Text } from "@mantine/core";
import { type ReactNode, Suspense } from "react";
import { SideLink } from "../ui/index.js";
import type { NavigationEntry } from "./feature.js";

export function Navigation({ entries }: { entries: readonly NavigationEntry[] }): ReactNode {
  const sections = [...new Set(entries.map((entry) => entry.section))];
  return (
    <Stack gap="md">
      {sections.map((section) => (
        <Stack key={section} gap={1}>
          <Text size="xs" c="dimmed" fw={550} px={10} pb={3}>
            {section}
          </Text>
          {entries
            .filter((entry) => entry.section === section)
            .map(({ to, label, icon, badge: Badge }) => (
              <SideLink key={to} to={to} label={label} icon={icon}>
                <Suspense>{Badge && <Badge />}</Suspense>
              </SideLink>
            ))}
        </Stack>
      ))}
    </Stack>
  );
}

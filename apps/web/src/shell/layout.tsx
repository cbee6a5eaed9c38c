import { AppShell, Burger, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { useMe } from "../api/index.js";
import { AccountMenu } from "./account-menu.js";
import { ColorSchemeToggle } from "./color-scheme-toggle.js";
import { FEATURES } from "./features.js";
import classes from "./layout.module.css";
import { Logo } from "./logo.js";
import { Navigation } from "./navigation.js";

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const isAdmin = useMe().role === "admin";
  const entries = FEATURES.flatMap((feature) => feature.navigation).filter(
    (entry) => isAdmin || !entry.adminOnly,
  );
  // On a narrow screen the menu covers the page, so it stays open only until the next navigation.
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string | null>(null);
  const opened = openedAt === key;

  return (
    <AppShell
      header={{ height: { base: 48, sm: 0 } }}
      navbar={{ width: 216, breakpoint: "sm", collapsed: { mobile: !opened } }}
    >
      <a href="#content" className={classes.skip}>
        Skip to content
      </a>
      <AppShell.Header hiddenFrom="sm">
        <Group h="100%" px="md">
          <Burger
            size="sm"
            opened={opened}
            onClick={() => setOpenedAt(opened ? null : key)}
            aria-label="Menu"
            aria-expanded={opened}
          />
          <Logo />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar aria-label="Main" className={classes.navbar} data-opened={opened}>
        <Group justify="space-between" pl={10} py={8}>
          <Logo />
          <ColorSchemeToggle />
        </Group>
        <AppShell.Section grow className={classes.links}>
          <Navigation entries={entries} />
        </AppShell.Section>
        <AccountMenu />
      </AppShell.Navbar>
      <AppShell.Main id="content">{children}</AppShell.Main>
    </AppShell>
  );
}

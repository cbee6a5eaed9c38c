import { NavLink, Paper, SimpleGrid, ThemeIcon } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { Page } from "../../ui/index.js";
import { AddPackForm } from "./add-pack-form.js";
import { WAYS } from "./ways.js";

export function AddPackPage(): ReactNode {
  const [query] = useSearchParams();
  const way = WAYS.find(({ id }) => id === query.get("way"));
  if (way) {
    return (
      <Page title={way.title} description={way.description} back={{ label: "Add pack", to: "/catalog/new" }}>
        <AddPackForm key={way.id} way={way} />
      </Page>
    );
  }
  return (
    <Page
      title="Add pack"
      description="Where do its tools come from?"
      back={{ label: "Tool Catalog", to: "/catalog" }}
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm" maw={900}>
        {WAYS.map(({ id, title, description, icon: Icon }) => (
          <Paper key={id} withBorder>
            <NavLink
              component={Link}
              to={`?way=${id}`}
              p="md"
              h="100%"
              fw={600}
              label={title}
              description={description}
              styles={{ description: { fontWeight: 400 } }}
              leftSection={
                <ThemeIcon variant="light" size="lg">
                  <Icon />
                </ThemeIcon>
              }
            />
          </Paper>
        ))}
      </SimpleGrid>
    </Page>
  );
}

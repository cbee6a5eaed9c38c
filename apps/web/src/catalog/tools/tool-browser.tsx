import { Button, Grid, Group, NavLink, Paper, Text } from "@mantine/core";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count, Empty, Panel, SearchInput, useUrlFilters } from "../../ui/index.js";
import type { Tool } from "../queries.js";
import { matchesSearch } from "../search.js";
import { ToolDetails } from "./tool-details.js";

const ROWS_AT_A_TIME = 100;

export interface ToolBrowserProps {
  tools: readonly Tool[];
  /** For tools of several packs. */
  showPacks?: boolean;
  actionsFor?: (tool: Tool) => ReactNode;
}

/** Tools that are found by name come before those that only mention the words. */
function searchTools(tools: readonly Tool[], search: string, byPack: boolean): Tool[] {
  const namesOf = ({ name, pack }: Tool): string[] => (byPack ? [name, pack] : [name]);
  const named = tools.filter((tool) => matchesSearch(search, namesOf(tool)));
  const described = tools.filter((tool) => matchesSearch(search, [...namesOf(tool), tool.description]));
  return [...new Set([...named, ...described])];
}

/** A searchable list of tools beside the one that is chosen. `?tool=ID` chooses one. */
export function ToolBrowser({ tools, showPacks = false, actionsFor }: ToolBrowserProps): ReactNode {
  const [filters, setFilters] = useUrlFilters({ search: "", tool: "" });
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const found = searchTools(tools, filters.search, showPacks);
  const chosen = found.find(({ id }) => id === filters.tool) ?? found[0];
  return (
    <>
      <Group gap="sm">
        <SearchInput
          label="Search tools"
          value={filters.search}
          onChange={(search) => setFilters({ search })}
        />
        <Text size="sm" c="dimmed" role="status">
          {found.length < tools.length && `${found.length.toLocaleString("en")} of `}
          {count(tools.length, "tool")}
        </Text>
      </Group>
      {chosen ? (
        <Grid gap="md">
          <Grid.Col span={{ base: 12, md: 5 }}>
            <Paper
              component="nav"
              aria-label="Tools"
              withBorder
              p={4}
              mah="68vh"
              style={{ overflowY: "auto" }}
            >
              {found.slice(0, rows).map((tool) => (
                <NavLink
                  key={tool.id}
                  component="button"
                  type="button"
                  py={5}
                  noWrap
                  active={tool === chosen}
                  aria-current={tool === chosen || undefined}
                  label={tool.name}
                  description={tool.description.slice(0, 200)}
                  rightSection={<Text size="xs">{showPacks ? tool.pack : tool.request?.method}</Text>}
                  styles={{
                    label: { fontFamily: "var(--mantine-font-family-monospace)" },
                    description: tool === chosen ? { color: "inherit", opacity: 1 } : {},
                  }}
                  onClick={() => setFilters({ tool: tool.id })}
                />
              ))}
              {found.length > rows && (
                <Button variant="subtle" size="xs" fullWidth onClick={() => setRows(rows + ROWS_AT_A_TIME)}>
                  Show more
                </Button>
              )}
            </Paper>
          </Grid.Col>
          <Grid.Col span={{ base: 12, md: 7 }}>
            <ToolDetails tool={chosen} actions={actionsFor?.(chosen)} />
          </Grid.Col>
        </Grid>
      ) : (
        <Panel flush>
          <Empty icon={SearchX} title="No tools match" />
        </Panel>
      )}
    </>
  );
}

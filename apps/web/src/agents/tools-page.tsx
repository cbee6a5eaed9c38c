import { ActionIcon, Button, Group, Switch } from "@mantine/core";
import { type AgentTool, sourceHeading, type VersionTools } from "@rulebench/tool-policy";
import { Plus, SearchX, Trash2, Wrench } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { type Pack, usePacks } from "../catalog/queries.js";
import {
  Empty,
  ErrorAlert,
  Loaded,
  notifyUndo,
  Page,
  Panel,
  SearchInput,
  StatusBadge,
  useAction,
  useUrlFilters,
} from "../ui/index.js";
import { AddToolsDialog } from "./add-tools-dialog.js";
import { useCurrentAgent } from "./current-agent.js";
import { LongList } from "./long-list.js";
import { type AgentTools, type AgentVersion, agentKey, useVersionTools } from "./queries.js";
import { ListHeading, ToolLine } from "./tool-line.js";
import { useSaveDraftChange } from "./use-save-draft-change.js";
import { PublishedBadge, useShownVersion, VersionActions } from "./versions.js";

export function ToolsPage(): ReactNode {
  const { name, editable } = useShownVersion();
  const tools = useVersionTools(useCurrentAgent().id, name);
  const [{ search }, setFilters] = useUrlFilters({ search: "" });
  const [adding, setAdding] = useState(false);
  return (
    <Page
      title="Tools"
      badges={<PublishedBadge />}
      description="What this agent can call. A change here is saved to the draft at once."
      actions={<VersionActions />}
    >
      <Group justify="space-between">
        <SearchInput label="Search tools" value={search} onChange={(search) => setFilters({ search })} />
        {editable && (
          <Button leftSection={<Plus size={14} />} onClick={() => setAdding(true)}>
            Add tools
          </Button>
        )}
      </Group>
      <Loaded query={tools}>{(loaded) => <ToolList loaded={loaded} search={search} />}</Loaded>
      {adding && <AddToolsDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

type Heading = { key: string; heading: string; failed: boolean };
type Item = Heading | { key: string; tool: AgentTool };

/** Each source's heading, keyed by its id, and then those of its tools that the search leaves. */
function toItems({ tools, failed_sources = [] }: VersionTools, emptyPacks: Pack[], search: string): Item[] {
  const query = search.trim().toLowerCase();
  const sections = new Map<string, { heading: string; rows: Item[] }>(
    query ? [] : [...failed_sources, ...emptyPacks].map(({ id, name }) => [id, { heading: name, rows: [] }]),
  );
  for (const tool of tools) {
    const heading = sourceHeading(tool);
    if (!`${tool.name}\n${tool.description}\n${heading}`.toLowerCase().includes(query)) continue;
    const key = tool.source?.id ?? tool.kind;
    const rows = sections.get(key)?.rows ?? [];
    rows.push({ key: `tool/${tool.id}`, tool });
    sections.set(key, { heading, rows });
  }
  return [...sections].flatMap(([key, { heading, rows }]) => [
    { key, heading, failed: failed_sources.some(({ id }) => id === key) },
    ...rows,
  ]);
}

type Removal = { name: string; list: "pack_ids" | "tool_ids" | "agent_ids"; id: string };

const without = (ids: string[], id: string): string[] => ids.filter((other) => other !== id);

function ToolList({ loaded, search }: { loaded: AgentTools; search: string }): ReactNode {
  const { version, editable } = useShownVersion();
  const saveChange = useSaveDraftChange();
  // Quick changes take turns, each starting from the answer to the last.
  const scope = { id: agentKey(useCurrentAgent().id).join("/") };
  const change = useAction({ scope, mutationFn: saveChange });
  const { data: packs } = usePacks();
  const items = useMemo(() => {
    const emptyPacks = packs?.filter(
      ({ id, tool_count }) => tool_count === 0 && version.pack_ids.includes(id),
    );
    return toItems(loaded, emptyPacks ?? [], search);
  }, [loaded, packs, version, search]);

  const removal = useAction({
    scope,
    mutationFn: ({ list, id }: Removal) => saveChange((draft) => ({ [list]: without(draft[list], id) })),
    onSuccess: (_, { name, list, id }) =>
      notifyUndo(`${name} is removed from the draft.`, () =>
        saveChange((draft) => ({ [list]: [...without(draft[list], id), id] })),
      ),
  });

  const heading = ({ key, heading, failed }: Heading): ReactNode => (
    <ListHeading title={heading}>
      {failed && <StatusBadge tone="warning">Couldn't be loaded</StatusBadge>}
      {editable && version.pack_ids.includes(key) && (
        <Button
          variant="default"
          size="compact-xs"
          aria-label={`Remove ${heading}`}
          onClick={() => removal.mutate({ name: heading, list: "pack_ids", id: key })}
        >
          Remove
        </Button>
      )}
    </ListHeading>
  );

  const row = (tool: AgentTool): ReactNode => {
    const enabled = !version.disabled_tool_ids.includes(tool.id);
    const toggle = ({ disabled_tool_ids }: AgentVersion): Partial<AgentVersion> => ({
      disabled_tool_ids: [...without(disabled_tool_ids, tool.id), ...(enabled ? [tool.id] : [])],
    });
    if (!editable) {
      const status = (
        <StatusBadge tone={enabled ? "good" : "neutral"}>{enabled ? "Enabled" : "Disabled"}</StatusBadge>
      );
      return <ToolLine tool={tool} control={status} />;
    }
    const agent = loaded.agents.find(({ tool_id }) => tool_id === tool.id);
    const remove = (): void =>
      removal.mutate({ name: tool.name, list: agent ? "agent_ids" : "tool_ids", id: agent?.id ?? tool.id });
    const control = (
      <Group gap="xs">
        {!version.pack_ids.includes(tool.source?.id ?? "") && (
          <ActionIcon size="sm" aria-label={`Remove ${tool.name}`} onClick={remove}>
            <Trash2 size={14} />
          </ActionIcon>
        )}
        <Switch
          label="Enabled"
          labelPosition="left"
          checked={enabled}
          onChange={() => change.mutate(toggle)}
        />
      </Group>
    );
    return <ToolLine tool={tool} control={control} />;
  };

  return (
    <>
      <ErrorAlert error={change.error ?? removal.error} />
      <Panel flush>
        {items.length > 0 ? (
          <div style={{ marginTop: -1 }}>
            <LongList items={items}>{(item) => ("tool" in item ? row(item.tool) : heading(item))}</LongList>
          </div>
        ) : search ? (
          <Empty icon={SearchX} title="No tools match" />
        ) : (
          <Empty icon={Wrench} title="This version has no tools">
            An agent takes its tools from the catalog, and can call other agents.
          </Empty>
        )}
      </Panel>
    </>
  );
}

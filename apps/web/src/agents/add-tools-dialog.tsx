import { MultiSelect, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { usePacks, useTools } from "../catalog/queries.js";
import { choicesOf } from "../pickers/index.js";
import { EditDialog, ErrorAlert, useEdit } from "../ui/index.js";
import { may, useCurrentAgent } from "./current-agent.js";
import { useAgents } from "./queries.js";
import { useSaveDraftChange } from "./use-save-draft-change.js";

const LABELS = { draft: "", pack_ids: "Whole packs", tool_ids: "Single tools", agent_ids: "Other agents" };
const LISTS = ["pack_ids", "tool_ids", "agent_ids"] as const;
const NOTHING: Record<(typeof LISTS)[number], string[]> = { pack_ids: [], tool_ids: [], agent_ids: [] };

export function AddToolsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id: ownId, tool_id, draft } = useCurrentAgent();
  const [packs, tools, agents] = [usePacks(), useTools(), useAgents()];
  const saveChange = useSaveDraftChange();
  const edit = useEdit({
    name: `agent.${tool_id}.add-tools`,
    saved: NOTHING,
    labels: LABELS,
    save: (added) =>
      saveChange((now) =>
        Object.fromEntries(LISTS.map((list) => [list, [...new Set([...now[list], ...added[list]])]])),
      ),
    onSaved: onClose,
  });
  const chosen = edit.values;

  const wholePacks = new Set([...draft.pack_ids, ...chosen.pack_ids]);
  const fields = [
    {
      list: "pack_ids",
      description:
        "MCP servers, Custom API groups, plugins and A2A agents, with any tool that they gain later.",
      items: packs.data,
    },
    {
      list: "tool_ids",
      items: tools.data
        ?.filter((tool) => !wholePacks.has(tool.pack_id) || chosen.tool_ids.includes(tool.id))
        .map(({ id, name, pack }) => ({ id, name: `${name} · ${pack}` })),
    },
    {
      list: "agent_ids",
      items: agents.data?.filter((other) => other.id !== ownId && may(other, "execute")),
    },
  ] as const;

  return (
    <EditDialog
      title="Add tools to the draft"
      confirmLabel="Add"
      size="lg"
      disabled={!edit.isChanged}
      edit={edit}
      onClose={onClose}
    >
      <Stack gap="sm">
        {fields.map(({ list, items, ...texts }) => (
          <MultiSelect
            key={list}
            label={LABELS[list]}
            {...texts}
            searchable
            hidePickedOptions
            limit={100}
            nothingFoundMessage={items ? "Nothing to add" : "Loading…"}
            data={choicesOf(
              items?.filter(({ id }) => !draft[list].includes(id)),
              [],
            )}
            {...edit.field(list)}
          />
        ))}
        <Text size="xs" c="dimmed">
          Tools come from the workspace's catalog. You can add those on which you have execute access.
        </Text>
        <ErrorAlert error={packs.error ?? tools.error ?? agents.error} />
      </Stack>
    </EditDialog>
  );
}

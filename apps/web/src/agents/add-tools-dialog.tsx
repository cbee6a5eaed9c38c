import { MultiSelect, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { usePacks, useTools } from "../catalog/queries.js";
import { choicesOf } from "../pickers/index.js";
import { ConfirmDialog } from "../ui/index.js";
import { may, useCurrentAgent } from "./current-agent.js";
import { useAgents } from "./queries.js";
import { useChangeDraft } from "./use-change-draft.js";

export function AddToolsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id: ownId, draft } = useCurrentAgent();
  const [packs, tools, agents] = [usePacks(), useTools(), useAgents()];
  const [chosen, setChosen] = useState({
    pack_ids: [] as string[],
    tool_ids: [] as string[],
    agent_ids: [] as string[],
  });
  const change = useChangeDraft();

  const wholePacks = new Set([...draft.pack_ids, ...chosen.pack_ids]);
  const fields = [
    {
      list: "pack_ids",
      label: "Whole packs",
      description:
        "MCP servers, Custom API groups, plugins and A2A agents, with any tool that they gain later.",
      items: packs.data,
    },
    {
      list: "tool_ids",
      label: "Single tools",
      items: tools.data
        ?.filter((tool) => !wholePacks.has(tool.pack_id) || chosen.tool_ids.includes(tool.id))
        .map(({ id, name, pack }) => ({ id, name: `${name} · ${pack}` })),
    },
    {
      list: "agent_ids",
      label: "Other agents",
      items: agents.data?.filter((other) => other.id !== ownId && may(other, "execute")),
    },
  ] as const;

  const add = (): void =>
    change.mutate(
      (current) =>
        Object.fromEntries(
          fields.map(({ list }) => [list, [...new Set([...current[list], ...chosen[list]])]]),
        ),
      { onSuccess: onClose },
    );

  return (
    <ConfirmDialog
      title="Add tools to the draft"
      confirmLabel="Add"
      size="lg"
      disabled={Object.values(chosen).every((ids) => ids.length === 0)}
      loading={change.isPending}
      error={change.error ?? packs.error ?? tools.error ?? agents.error}
      onConfirm={add}
      onClose={onClose}
    >
      <Stack gap="sm">
        {fields.map(({ list, items, ...labels }) => (
          <MultiSelect
            key={list}
            {...labels}
            searchable
            hidePickedOptions
            limit={100}
            nothingFoundMessage={items ? "Nothing to add" : "Loading…"}
            data={choicesOf(
              items?.filter(({ id }) => !draft[list].includes(id)),
              [],
            )}
            value={chosen[list]}
            onChange={(ids) => setChosen({ ...chosen, [list]: ids })}
          />
        ))}
        <Text size="xs" c="dimmed">
          Tools come from the workspace's catalog. You can add those on which you have execute access.
        </Text>
      </Stack>
    </ConfirmDialog>
  );
}

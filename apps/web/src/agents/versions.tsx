import { Button, SegmentedControl } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { Pencil, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../api/index.js";
import {
  ConfirmDialog,
  errorStatus,
  notifySuccess,
  StatusBadge,
  useAction,
  useUrlFilters,
} from "../ui/index.js";
import { may, useCurrentAgent } from "./current-agent.js";
import {
  type Agent,
  type AgentVersion,
  agentKey,
  agentPath,
  useShowAgent,
  type VersionName,
} from "./queries.js";

const PARTS: Record<string, (version: AgentVersion) => unknown> = {
  instructions: (version) => version.instructions,
  model: (version) => version.model,
  tools: ({ pack_ids, tool_ids, agent_ids, disabled_tool_ids }) =>
    [pack_ids, tool_ids, agent_ids, disabled_tool_ids].map((ids) => ids.toSorted()),
};

/** The parts in which the draft differs from what is published. */
function unpublishedParts({ draft, published }: Agent): string[] {
  return Object.entries(PARTS)
    .filter(([, read]) => !published || JSON.stringify(read(draft)) !== JSON.stringify(read(published)))
    .map(([part]) => part);
}

/** The version that the address asks for. Only the draft can be edited. */
export function useShownVersion(): { name: VersionName; version: AgentVersion; editable: boolean } {
  const agent = useCurrentAgent();
  const [filters] = useUrlFilters({ version: "draft" });
  if (filters.version === "published" && agent.published) {
    return { name: "published", version: agent.published, editable: false };
  }
  return { name: "draft", version: agent.draft, editable: may(agent, "edit") };
}

export function PublishedBadge(): ReactNode {
  const agent = useCurrentAgent();
  if (!agent.published) return <StatusBadge tone="neutral">Not published</StatusBadge>;
  if (unpublishedParts(agent).length === 0) return <StatusBadge tone="good">Published</StatusBadge>;
  return (
    <StatusBadge tone="info" icon={Pencil}>
      Unpublished changes
    </StatusBadge>
  );
}

/** The choice between Draft and Published, and the Publish button. */
export function VersionActions({ unsaved = false }: { unsaved?: boolean }): ReactNode {
  const agent = useCurrentAgent();
  const { name } = useShownVersion();
  const [, setFilters] = useUrlFilters({ version: "draft" });
  const [publishing, setPublishing] = useState<Agent>();
  return (
    <>
      <SegmentedControl
        aria-label="Version"
        value={name}
        onChange={(version) => setFilters({ version })}
        data={[
          { value: "draft", label: "Draft" },
          { value: "published", label: "Published", disabled: !agent.published },
        ]}
      />
      {may(agent, "edit") && (
        <Button
          variant="default"
          leftSection={<Upload size={14} />}
          disabled={unsaved || unpublishedParts(agent).length === 0}
          onClick={() => setPublishing(agent)}
        >
          Publish
        </Button>
      )}
      {publishing && <PublishDialog agent={publishing} onClose={() => setPublishing(undefined)} />}
    </>
  );
}

function PublishDialog({ agent, onClose }: { agent: Agent; onClose: () => void }): ReactNode {
  const showAgent = useShowAgent();
  const queries = useQueryClient();
  const publish = useAction({
    mutationFn: () =>
      unwrap(
        api.POST("/api/v1/agents/{agent_id}/publish", {
          ...agentPath(agent.id),
          body: { revision: agent.revision },
        }),
      ),
    onSuccess: (published) => {
      showAgent(published);
      notifySuccess(`${published.name} is published.`);
      onClose();
    },
    // The page behind then shows the draft that a second try would publish.
    onError: () => queries.invalidateQueries({ queryKey: agentKey(agent.id) }),
  });
  return (
    <ConfirmDialog
      title={`Publish ${agent.name}?`}
      confirmLabel="Publish"
      loading={publish.isPending}
      error={publish.error}
      disabled={errorStatus(publish.error) === 409}
      onConfirm={publish.mutate}
      onClose={onClose}
    >
      The Published version takes the draft's {new Intl.ListFormat("en").format(unpublishedParts(agent))}.
      That is the version that other agents call.
    </ConfirmDialog>
  );
}

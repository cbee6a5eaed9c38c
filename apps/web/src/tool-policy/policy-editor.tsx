import { Alert, Button, Group, SegmentedControl } from "@mantine/core";
import { type Filter, openPolicy, setRunLive, viewPolicy } from "@rulebench/tool-policy";
import { CircleAlert, Eye, SearchX, TriangleAlert, Wrench } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { may, useCurrentAgent } from "../agents/current-agent.js";
import { count, Empty, notifyFailure, Panel, SearchInput, useUrlFilters } from "../ui/index.js";
import { LeftoversCard } from "./leftovers-card.js";
import type { SetLive } from "./policy-row.js";
import type { LoadedPolicy } from "./queries.js";
import { RemovedCard } from "./removed-card.js";
import { RELOAD_FAILED, type SaveDialogProps } from "./save-dialog.js";
import { SaveFooter } from "./save-footer.js";
import { ToolGroup } from "./tool-group.js";
import { useKeptEdits } from "./use-kept-edits.js";

const FILTERS: Filter[] = ["all", "not_reviewed", "unsaved"];

export function PolicyEditor({
  loaded,
  reload,
}: {
  loaded: LoadedPolicy;
  reload: SaveDialogProps["reload"];
}): ReactNode {
  const editable = may(useCurrentAgent(), "edit");
  const policy = useMemo(() => openPolicy(loaded), [loaded]);
  const { edits, dropped, change, discard } = useKeptEdits(policy);
  const [cancels, setCancels] = useState(0);
  const [{ show, search }, setFilters] = useUrlFilters({ show: "all", search: "" });
  const filter = FILTERS.find((known) => known === show) ?? "all";
  const view = useMemo(() => viewPolicy(policy, edits, { filter, search }), [policy, edits, filter, search]);
  const setLive: SetLive = useCallback(
    (toolIds, live) => change((current) => setRunLive(policy, current, toolIds, live)),
    [policy, change],
  );
  const cancel = (): void => {
    discard();
    setCancels(cancels + 1);
  };
  const retry = (
    <Button
      variant="default"
      size="compact-xs"
      onClick={() => reload().catch((error) => notifyFailure(RELOAD_FAILED, error))}
    >
      Retry
    </Button>
  );
  const narrowing = `${filter}/${search.trim()}`;

  return (
    <>
      {!editable && (
        <Alert color="blue" icon={<Eye />} p="sm" role="note">
          You can read this policy. Changing it takes the Owner or Contributor role on the agent.
        </Alert>
      )}
      {view.notice && (
        <Alert color="yellow" icon={<TriangleAlert />} p="sm">
          <Group justify="space-between" gap="xs">
            {view.notice}
            {view.state !== "unavailable" && retry}
          </Group>
        </Alert>
      )}
      {dropped.length > 0 && !view.notice && (
        <Alert
          color="yellow"
          icon={<TriangleAlert />}
          p="sm"
          title={`${count(dropped.length, "unsaved change")} could not be kept`}
          withCloseButton
          closeButtonLabel="Dismiss"
          onClose={() => change((all) => all)}
        >
          {[...new Set(dropped)].slice(0, 5).join(" ")}
        </Alert>
      )}
      {view.state === "unavailable" && (
        <Panel flush>
          <Empty
            icon={CircleAlert}
            color="red"
            title="The tool policy can't be edited right now"
            action={retry}
          >
            It needs the tools of the Draft or the Published version.
          </Empty>
        </Panel>
      )}
      {view.state === "nothing_to_set" && (
        <Panel flush>
          <Empty icon={Wrench} title="This agent has no tools that can be set here." />
        </Panel>
      )}
      {(view.state === "ready" || view.counts.tools > 0) && (
        <Group justify="space-between" gap="xs">
          <SegmentedControl
            aria-label="Filter"
            value={filter}
            onChange={(show) => setFilters({ show })}
            data={[
              { value: "all", label: "All tools" },
              { value: "not_reviewed", label: `Not reviewed (${view.counts.not_reviewed})` },
              { value: "unsaved", label: `Unsaved (${view.counts.unsaved})` },
            ]}
          />
          <SearchInput label="Search tools" value={search} onChange={(search) => setFilters({ search })} />
        </Group>
      )}
      {view.no_match && view.state !== "unavailable" && (
        <Panel flush>
          <Empty icon={SearchX} title="No tools match" />
        </Panel>
      )}
      {view.groups.map((group) => (
        <ToolGroup
          key={group.id}
          group={group}
          narrowing={narrowing}
          onSetLive={editable ? setLive : undefined}
        />
      ))}
      {view.removed.length > 0 && (
        <RemovedCard
          settings={view.removed}
          onKeep={(id) =>
            change((all) => all.filter((edit) => edit.kind !== "remove" || edit.from_id !== id))
          }
        />
      )}
      {view.leftovers && (
        <LeftoversCard
          key={cancels}
          leftovers={view.leftovers}
          narrowing={narrowing}
          editing={editable ? { policy, edits, onChange: (next) => change(() => next) } : undefined}
        />
      )}
      {editable && (
        <SaveFooter loaded={loaded} policy={policy} edits={edits} discard={cancel} reload={reload} />
      )}
    </>
  );
}

import { Button, Group } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useQueryClient } from "@tanstack/react-query";
import { Download, History, RotateCw, SearchX, Settings } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap, useMe } from "../api/index.js";
import {
  downloadText,
  Empty,
  ErrorAlert,
  Loaded,
  notifyFailure,
  Page,
  Panel,
  useAction,
  useUrlFilters,
} from "../ui/index.js";
import { CallDrawer } from "./call-drawer.js";
import { CallsTable } from "./calls-table.js";
import { DecisionsChart } from "./decisions-chart.js";
import { FilterBar, isFiltered } from "./filter-bar.js";
import { MaskAgain } from "./mask-again.js";
import { HISTORY_KEY, NO_FILTERS, queryOf, useCalls, useSummary } from "./queries.js";
import { SettingsDialog } from "./settings-dialog.js";

export function ToolHistoryPage(): ReactNode {
  const isAdmin = useMe().role === "admin";
  const queryClient = useQueryClient();
  const [{ call: openCall, ...typed }, setFilters] = useUrlFilters({ ...NO_FILTERS, call: "" });
  const [tool_contains] = useDebouncedValue(typed.tool_contains, 250);
  const filters = { ...typed, tool_contains };
  const calls = useCalls(filters);
  const summary = useSummary(filters);
  const [showsSettings, setShowsSettings] = useState(false);

  const download = useAction({
    mutationFn: () =>
      unwrap(api.GET("/api/v1/tool-calls/export", { params: { query: queryOf(filters) }, parseAs: "blob" })),
    onSuccess: (lines) => downloadText("tool-history.jsonl", lines ?? ""),
    onError: (error) => notifyFailure("The export failed", error),
  });

  const actions = (
    <>
      <Button
        variant="default"
        leftSection={<RotateCw size={14} />}
        onClick={() => queryClient.invalidateQueries({ queryKey: [HISTORY_KEY] })}
      >
        Refresh
      </Button>
      <Button
        variant="default"
        leftSection={<Download size={14} />}
        loading={download.isPending}
        onClick={() => download.mutate()}
      >
        Export
      </Button>
      {isAdmin && <MaskAgain />}
      {isAdmin && (
        <Button variant="default" leftSection={<Settings size={14} />} onClick={() => setShowsSettings(true)}>
          Settings
        </Button>
      )}
    </>
  );

  const empty = isFiltered(filters) ? (
    <Empty icon={SearchX} title="No calls match">
      Try a longer time, or fewer filters.
    </Empty>
  ) : (
    <Empty icon={History} title="No calls in the last 7 days">
      Real calls show here once a gateway, a hook or your own service asks Rulebench about them. Simulations
      are never recorded.
    </Empty>
  );

  return (
    <Page
      title="Tool History"
      description={
        isAdmin
          ? "Every real tool call, allowed or not, with the rule that decided it."
          : "The tool calls that were made for you, allowed or not."
      }
      actions={actions}
    >
      <FilterBar filters={typed} onChange={setFilters} />
      {calls.data && calls.data.length > 0 && (
        <Panel title="Decisions over time">
          <Loaded query={summary}>
            {(data) => (
              <DecisionsChart
                summary={data}
                onZoom={(since, until) => setFilters({ period: "custom", since, until })}
              />
            )}
          </Loaded>
        </Panel>
      )}
      {calls.data && <ErrorAlert error={calls.error} title="The calls could not be loaded" />}
      <Panel flush>
        <Loaded query={calls}>
          {(data) =>
            data.length === 0 ? empty : <CallsTable calls={data} onOpen={(call) => setFilters({ call })} />
          }
        </Loaded>
      </Panel>
      {calls.hasNextPage && (
        <Group justify="center">
          <Button variant="default" loading={calls.isFetchingNextPage} onClick={() => calls.fetchNextPage()}>
            Show older calls
          </Button>
        </Group>
      )}
      {openCall && <CallDrawer id={openCall} onClose={() => setFilters({ call: null })} />}
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </Page>
  );
}

import { Button } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCurrentAgent } from "../agents/current-agent.js";
import { Failed, Loading, Page, Panel } from "../ui/index.js";
import { HistoryDrawer } from "./history-drawer.js";
import { PolicyEditor } from "./policy-editor.js";
import { loadPolicy, policyKey, useLoadedPolicy } from "./queries.js";
import { StepsCard } from "./steps-card.js";

export function ToolPolicyPage(): ReactNode {
  const agent = useCurrentAgent();
  const { data, error, refetch, dataUpdatedAt } = useLoadedPolicy(agent.id);
  const [showHistory, setShowHistory] = useState(false);
  const queries = useQueryClient();

  async function reload(onLoaded?: () => void): Promise<void> {
    const loaded = await loadPolicy(agent.id);
    onLoaded?.();
    queries.setQueryData(policyKey(agent.id), loaded);
  }

  return (
    <Page
      title="Tool Policy"
      description="How each tool behaves in a simulation if no mock answers it, for all of this agent's scenarios, Draft or Published."
      actions={
        <Button variant="default" leftSection={<History size={14} />} onClick={() => setShowHistory(true)}>
          History
        </Button>
      }
    >
      <StepsCard />
      {data ? (
        // Each load or save starts the editor afresh.
        <PolicyEditor key={dataUpdatedAt} loaded={data} reload={reload} />
      ) : (
        <Panel flush>
          {error ? (
            <Failed title="Failed to load the tool policy." error={error} onRetry={refetch} />
          ) : (
            <Loading />
          )}
        </Panel>
      )}
      {showHistory && <HistoryDrawer agentId={agent.id} onClose={() => setShowHistory(false)} />}
    </Page>
  );
}

import { Button, Group, Modal, Select, Tabs } from "@mantine/core";
import { toolsReferredTo } from "@rulebench/scenarios";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { DataTable, Empty, Identifier, Loaded } from "../../ui/index.js";
import { type CallMatcher, ToolField } from "../call-fields.js";
import { type Tool, useRun, useRuns, useScenarioRun } from "../queries.js";
import type { PastCall } from "./mock-draft.js";

interface Choosing {
  onChoose: (call: PastCall) => void;
}

const brief = (value: unknown): ReactNode => (
  <Identifier size="xs" lineClamp={2}>
    {JSON.stringify(value)?.slice(0, 300) ?? "Not recorded"}
  </Identifier>
);

function CallTable({ calls, onChoose }: Choosing & { calls: PastCall[] }): ReactNode {
  if (calls.length === 0) return <Empty title="No calls to this agent's tools here" />;
  return (
    <DataTable
      rows={[...calls.entries()]}
      rowKey={([index]) => index}
      columns={[
        {
          heading: "Tool",
          cell: ([, call]) => <Identifier>{call.tool}</Identifier>,
        },
        { heading: "Params", cell: ([, call]) => brief(call.params) },
        { heading: "Answer", cell: ([, { answer }]) => brief(answer?.error ?? answer?.value) },
      ]}
      actions={([, call]) => (
        <Button variant="default" size="xs" onClick={() => onChoose(call)}>
          Use
        </Button>
      )}
    />
  );
}

function FromToolHistory({ tools, onChoose }: Choosing & { tools: readonly Tool[] }): ReactNode {
  const [filter, setFilter] = useState<CallMatcher>({ tool: "" });
  const query = { tool: filter.tool || undefined, limit: 100 };
  const history = useQuery({
    queryKey: ["calls-to-mock", query],
    queryFn: () => unwrap(api.GET("/api/v1/tool-calls", { params: { query } })),
  });
  return (
    <>
      <ToolField
        label="Tool"
        placeholder="The latest calls to any tool"
        value={filter}
        onChange={setFilter}
        tools={tools}
        tried={false}
        maw={420}
        mb="xs"
      />
      <Loaded query={history}>
        {({ items }) => (
          <CallTable
            onChoose={onChoose}
            calls={items
              .filter((call) => toolsReferredTo(call, tools).length > 0)
              .map(({ tool, pack, params = {}, outcome }) => ({
                tool,
                pack,
                params,
                answer: { value: outcome?.result, error: outcome?.error },
              }))}
          />
        )}
      </Loaded>
    </>
  );
}

function CallsOfScenario({ runId, id, onChoose }: Choosing & { runId: string; id: string }): ReactNode {
  return (
    <Loaded query={useScenarioRun(runId, id)}>
      {({ steps }) => <CallTable calls={steps.flatMap(({ calls }) => calls)} onChoose={onChoose} />}
    </Loaded>
  );
}

function FromPastRuns({ onChoose }: Choosing): ReactNode {
  const runs = useRuns();
  const [chosen, setChosen] = useState<{ run?: string | null; scenario?: string | null }>({});
  const run = useRun(chosen.run ?? runs.data?.items[0]?.id).data;
  const scenario = chosen.scenario ?? run?.scenarios[0]?.id;
  return (
    <Loaded query={runs}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty title="This agent has no runs yet" />
        ) : (
          <>
            <Group grow mb="xs">
              <Select
                label="Run"
                data={items.map(({ id, number }) => ({ value: id, label: `Run ${number}` }))}
                value={run?.id ?? null}
                onChange={(id) => setChosen({ run: id })}
              />
              <Select
                label="Scenario"
                searchable
                data={run?.scenarios.map(({ id, name }) => ({ value: id, label: name }))}
                value={scenario ?? null}
                onChange={(id) => setChosen({ run: run?.id, scenario: id })}
              />
            </Group>
            {run && scenario && <CallsOfScenario runId={run.id} id={scenario} onChoose={onChoose} />}
          </>
        )
      }
    </Loaded>
  );
}

export function PastCallDialog({
  tools,
  onChoose,
  onClose,
}: Choosing & { tools: readonly Tool[]; onClose: () => void }): ReactNode {
  return (
    <Modal opened onClose={onClose} title="Start a mock from a call" size={880}>
      <Tabs defaultValue="history" keepMounted={false}>
        <Tabs.List mb="sm">
          <Tabs.Tab value="history">Tool History</Tabs.Tab>
          <Tabs.Tab value="runs">Past runs</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="history">
          <FromToolHistory tools={tools} onChoose={onChoose} />
        </Tabs.Panel>
        <Tabs.Panel value="runs">
          <FromPastRuns onChoose={onChoose} />
        </Tabs.Panel>
      </Tabs>
    </Modal>
  );
}

import { Button, Group, Select } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ListChecks, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOutletContext } from "react-router";
import { api, unwrap, useMe } from "../../api/index.js";
import { Empty, ErrorAlert, Loaded, Panel, useAction } from "../../ui/index.js";
import { ModelNotice } from "../model-notice.js";
import { at, type JudgedRule, RULES_KEY, refreshRules } from "../queries.js";
import { DRAFT_STATUSES } from "../rules/rule-content.js";
import { AddCases } from "./add-cases.js";
import { CaseTable } from "./case-table.js";
import { RunHistory } from "./run-history.js";
import { RunSummary } from "./run-summary.js";
import { isUnderWay, useRuns } from "./runs.js";

const REPEATS = ["1", "3", "5"].map((value) => ({
  value,
  label: value === "1" ? "Judge each once" : `Judge each ${value} times`,
}));

export function TestCasesTab(): ReactNode {
  const { id, status } = useOutletContext<JudgedRule>();
  const mayEdit = useMe().role === "admin" || DRAFT_STATUSES.includes(status);
  const [repeat, setRepeat] = useState<string | null>("1");
  const latest = useRuns(id, 1).data?.items[0];
  const cases = useQuery({
    // A run's progress is in the key, so that each row shows its result as it comes in.
    queryKey: [RULES_KEY, id, "cases", latest?.id, latest?.done],
    queryFn: () => unwrap(api.GET("/api/v1/rules/{id}/test-cases", at(id))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const run = useAction({
    mutationFn() {
      const request = { ...at(id), body: { repeat: Number(repeat) }, headers: { prefer: "respond-async" } };
      return unwrap(api.POST("/api/v1/rules/{id}/test-cases/run", request));
    },
    onSuccess: refreshRules,
  });

  return (
    <>
      <ModelNotice />
      <Group gap="xs">
        <Button
          leftSection={<Play size={14} />}
          disabled={!cases.data?.length || (latest && isUnderWay(latest))}
          loading={run.isPending}
          onClick={() => run.mutate()}
        >
          Run all
        </Button>
        <Select w={180} mr="xs" aria-label="Repeats" data={REPEATS} value={repeat} onChange={setRepeat} />
        {latest && <RunSummary run={latest} />}
      </Group>
      <ErrorAlert title="The run did not start" error={run.error} />
      <Panel title="Test cases" actions={<AddCases ruleId={id} />} flush>
        <Loaded query={cases}>
          {(all) =>
            all.length > 0 ? (
              <CaseTable cases={all} mayEdit={mayEdit} />
            ) : (
              <Empty icon={ListChecks} title="No test cases yet">
                A case is a sample with the verdict that it should get. Run the cases after each edit, to see
                what the new wording changes.
              </Empty>
            )
          }
        </Loaded>
      </Panel>
      <RunHistory ruleId={id} />
    </>
  );
}

import { Anchor, Button, Group, Pagination, SegmentedControl, Text } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import { runPolicyTests } from "@rulebench/policy-core/analysis";
import { Download, ListChecks, SearchX } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import { type Tool, useTools } from "../../catalog/queries.js";
import { PermissionsPage } from "../../permissions/permissions-page.js";
import { useDraft } from "../../tool-rules/draft/use-draft.js";
import { ruleLink } from "../../tool-rules/rule-link.js";
import { ruleTitle } from "../../tool-rules/wording/sentence.js";
import {
  count,
  downloadText,
  Empty,
  Loaded,
  Panel,
  SearchInput,
  useOpenForm,
  useUrlFilters,
} from "../../ui/index.js";
import { deciderNames } from "../examples.js";
import { type SavedTest, useSavedTests } from "../queries.js";
import { TestDialog } from "./test-dialog.js";
import { TestsTable } from "./tests-table.js";

const PAGE_SIZE = 50;
const MOST_UNREACHED = 50;

const RULE_CHOICES = [
  { value: "saved", label: "Saved rules" },
  { value: "draft", label: "Unsaved draft" },
];

export function TestsPage(): ReactNode {
  const { saved, draft } = useDraft();
  const [tests, tools] = [useSavedTests(), useTools()];
  const openSimulator = (
    <Button component={Link} to="/permissions/simulator">
      Open the Simulator
    </Button>
  );
  return (
    <PermissionsPage>
      <Loaded query={tests}>
        {(items) =>
          items.length === 0 ? (
            <Panel>
              <Empty icon={ListChecks} title="No tests yet" action={openSimulator}>
                A test is a call with the decision that it must get, and is checked before each save. Choose
                Save as test in the Simulator, or on a call in Tool History.
              </Empty>
            </Panel>
          ) : (
            <Loaded query={saved}>
              {({ policy }) => (
                <Loaded query={tools}>
                  {(catalog) => <Tests tests={items} saved={policy} draft={draft?.policy} tools={catalog} />}
                </Loaded>
              )}
            </Loaded>
          )
        }
      </Loaded>
    </PermissionsPage>
  );
}

async function exportTests(tests: readonly SavedTest[]): Promise<void> {
  const { stringifyYaml } = await import("@rulebench/policy-core/yaml");
  const written = tests.map(({ name, earlier, call, time, memory, answers, result, expect }) => ({
    name,
    earlier,
    call,
    time,
    memory,
    answers,
    result,
    expect,
  }));
  downloadText("tool-rules.tests.yaml", stringifyYaml({ tests: written }));
}

interface TestsProps {
  tests: readonly SavedTest[];
  saved: PolicyDocument;
  draft: PolicyDocument | undefined;
  tools: readonly Tool[];
}

function Tests({ tests, saved, draft, tools }: TestsProps): ReactNode {
  const [filters, setFilters] = useUrlFilters({ search: "", rules: "saved" });
  const form = useOpenForm("test", tests, ({ id }) => id);
  const [chosenPage, setPage] = useState(1);
  const policy = (filters.rules === "draft" && draft) || saved;
  const { failed, results, unreached } = useMemo(
    () => runPolicyTests(policy, tests, { tools }),
    [policy, tests, tools],
  );
  const search = filters.search.trim().toLowerCase();
  const listed = results
    .filter(({ test }) => `${test.name} ${test.call.tool}`.toLowerCase().includes(search))
    .sort((a, b) => Number(a.passed) - Number(b.passed));
  const pages = Math.ceil(listed.length / PAGE_SIZE);
  const page = Math.min(chosenPage, pages);

  return (
    <>
      <Group gap="xs">
        <SearchInput
          label="Search tests"
          value={filters.search}
          onChange={(text) => setFilters({ search: text })}
        />
        {draft && (
          <SegmentedControl
            aria-label="Rules to test"
            data={RULE_CHOICES}
            value={policy === draft ? "draft" : "saved"}
            onChange={(rules) => setFilters({ rules })}
          />
        )}
        <Button
          ml="auto"
          variant="default"
          leftSection={<Download size={14} />}
          onClick={() => exportTests(tests)}
        >
          Export
        </Button>
      </Group>
      <Panel
        flush
        title={`${count(tests.length, "test")}: ${failed === 0 ? "none fails" : count(failed, "fails", "fail")}`}
        description="Each keeps its person's role and groups as they were when it was saved."
        actions={
          pages > 1 && (
            <Pagination size="sm" withControls={false} total={pages} value={page} onChange={setPage} />
          )
        }
      >
        {listed.length === 0 ? (
          <Empty icon={SearchX} title="No test matches this search" />
        ) : (
          <TestsTable
            results={listed.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
            nameOf={deciderNames(policy, saved)}
            draft={policy === draft}
            onEdit={form.open}
          />
        )}
      </Panel>
      {form.item && <TestDialog test={form.item} onClose={form.close} />}
      {unreached.length > 0 && <Unreached ids={unreached} policy={policy} />}
    </>
  );
}

function Unreached({ ids, policy }: { ids: readonly string[]; policy: PolicyDocument }): ReactNode {
  const shown = new Set(ids.slice(0, MOST_UNREACHED));
  return (
    <Panel
      title={`No test reaches ${count(ids.length, "rule")}`}
      description="Removing one of these would fail no test."
    >
      <Group gap="xs" style={{ columnGap: 20 }}>
        {policy.rules
          .filter(({ id }) => shown.has(id))
          .map((rule) => (
            <Anchor key={rule.id} component={Link} to={ruleLink(rule.id)} size="sm">
              {ruleTitle(rule)}
            </Anchor>
          ))}
        {ids.length > shown.size && (
          <Text size="sm">and {(ids.length - shown.size).toLocaleString("en")} more</Text>
        )}
      </Group>
    </Panel>
  );
}

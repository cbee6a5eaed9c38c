import { Alert, Anchor, Button, Drawer, Group, Select, Text, TextInput } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ScrollText, SearchX, ShieldAlert, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Reply, unwrap, useMembers } from "../../api/index.js";
import { JudgedRulePicker, Picker } from "../../pickers/index.js";
import {
  DataTable,
  Empty,
  ErrorAlert,
  Loaded,
  Page,
  Panel,
  Time,
  useAction,
  useUrlFilters,
} from "../../ui/index.js";
import { VerdictBadge } from "../badges.js";
import { Pager, pageNumber } from "../pager.js";
import { AuditEntry } from "./audit-entry.js";

type Entry = Reply<"get", "/api/v1/audit">["entries"][number];

const ACTIONS = { evaluate: "Evaluation", classify: "Tool call" };
const FILTERS = { rule: "", action: "", actor: "", since: "", until: "", page: "1", entry: "" };

/** A day's bound in the viewer's own time zone, as the table shows times. */
function moment(day: string, time: string): string | undefined {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(day) ? (new Date(`${day}T${time}`).toJSON() ?? undefined) : undefined;
}

function Verification({ of }: { of: Reply<"get", "/api/v1/audit/verify"> }): ReactNode {
  return (
    <Alert
      p="sm"
      color={of.valid ? "green" : "red"}
      icon={of.valid ? <ShieldCheck /> : <ShieldAlert />}
      title={of.valid ? "The chain is intact" : "The chain is broken"}
      style={{ overflowWrap: "anywhere" }}
    >
      {of.problem ??
        `Entries checked: ${of.entries_checked.toLocaleString("en")}. The newest of them has the hash ${of.head_hash}.`}
    </Alert>
  );
}

function Entries({ entries, onOpen }: { entries: Entry[]; onOpen: (id: string) => void }): ReactNode {
  return (
    <DataTable
      rows={entries}
      rowKey={({ id }) => id}
      columns={[
        {
          heading: "When",
          cell: ({ id, timestamp }) => (
            <Anchor component="button" type="button" onClick={() => onOpen(id)}>
              <Time value={timestamp} exact />
            </Anchor>
          ),
        },
        { heading: "Verdict", cell: ({ details }) => <VerdictBadge verdict={details.verdict} /> },
        {
          heading: "Rule",
          cell: ({ details }) => (
            <Text size="sm" lineClamp={2} maw={520}>
              {details.rule_statement ?? details.reasoning}
            </Text>
          ),
        },
        { heading: "Action", cell: ({ action }) => ACTIONS[action] },
        { heading: "Asked by", cell: ({ actor_name }) => actor_name },
      ]}
    />
  );
}

export function AuditPage(): ReactNode {
  const [filters, setFilters] = useUrlFilters(FILTERS);
  const filterBy = (name: keyof typeof FILTERS, value: string | null): void =>
    setFilters({ [name]: value, page: null });
  const narrowing = {
    rule_id: filters.rule || undefined,
    action: filters.action || undefined,
    actor: filters.actor || undefined,
    since: moment(filters.since, "00:00:00"),
    until: moment(filters.until, "23:59:59.999"),
  };
  const query = { ...narrowing, page: pageNumber(filters.page) };
  const log = useQuery({
    queryKey: ["audit", query],
    queryFn: () => unwrap(api.GET("/api/v1/audit", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  const verify = useAction({ mutationFn: () => unwrap(api.GET("/api/v1/audit/verify")) });
  const members = useMembers();
  // Services and people who have left are known only from their entries.
  const seen = log.data?.entries.map(({ actor, actor_name }) => ({ id: actor, name: actor_name })) ?? [];
  const actors = [...new Map([...seen, ...(members.data ?? [])].map((each) => [each.id, each])).values()];

  const day = (name: "since" | "until", label: string): ReactNode => (
    <TextInput
      type="date"
      label={label}
      value={filters[name]}
      onChange={(event) => filterBy(name, event.currentTarget.value)}
    />
  );
  const nothing = Object.values(narrowing).some(Boolean) ? (
    <Empty icon={SearchX} title="No entry matches these filters" />
  ) : (
    <Empty icon={ScrollText} title="Nothing has been judged in production yet">
      Verdicts from POST /api/v1/evaluate and on real tool calls appear here. The Playground and test runs
      leave no entry.
    </Empty>
  );

  return (
    <Page
      title="Audit log"
      description="Every production verdict with its input, in a hash chain that shows any change."
      actions={
        <Button
          variant="default"
          leftSection={<ShieldCheck size={14} />}
          loading={verify.isPending}
          onClick={() => verify.mutate()}
        >
          Verify chain
        </Button>
      }
    >
      {verify.data && <Verification of={verify.data} />}
      <ErrorAlert title="The chain was not checked" error={verify.error} />
      <Group gap="xs">
        <JudgedRulePicker
          label="Rule"
          w={300}
          clearable
          placeholder="Any rule"
          value={filters.rule || null}
          onChange={(id) => filterBy("rule", id)}
        />
        <Select
          label="Action"
          w={150}
          clearable
          placeholder="Any action"
          data={Object.entries(ACTIONS).map(([value, label]) => ({ value, label }))}
          value={filters.action || null}
          onChange={(action) => filterBy("action", action)}
        />
        <Picker
          label="Asked by"
          w={180}
          clearable
          placeholder="Anyone"
          items={actors}
          loadError={members.error}
          value={filters.actor || null}
          onChange={(id) => filterBy("actor", id)}
        />
        {day("since", "From")}
        {day("until", "To")}
      </Group>
      <Panel flush>
        <Loaded query={log}>
          {(page) => (
            <>
              {page.total === 0 ? (
                nothing
              ) : (
                <Entries entries={page.entries} onOpen={(entry) => setFilters({ entry })} />
              )}
              <Pager of={page} onChange={(page) => setFilters({ page: String(page) })} />
            </>
          )}
        </Loaded>
      </Panel>
      <Drawer
        title="Audit entry"
        size="lg"
        opened={filters.entry !== ""}
        onClose={() => setFilters({ entry: null })}
      >
        {filters.entry && <AuditEntry id={filters.entry} />}
      </Drawer>
    </Page>
  );
}

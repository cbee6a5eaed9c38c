import { Alert, Anchor, Box, Button, Group, Stack, Text } from "@mantine/core";
import { harmWarnings } from "@rulebench/tool-policy";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useCurrentAgent } from "../../agents/current-agent.js";
import { LongList } from "../../agents/long-list.js";
import type { VersionName } from "../../agents/queries.js";
import { useResolvedTools } from "../../tool-policy/queries.js";
import { ConfirmDialog, count, Empty, Identifier, Loaded, Panel, SearchInput } from "../../ui/index.js";
import { OutcomeBadge } from "../outcome-badge.js";
import { type SavedMockSet, type Tool, withPack } from "../queries.js";
import classes from "../simulations.module.css";
import { VersionSwitch } from "../version-switch.js";
import { type Forecast, forecaster } from "./forecast.js";
import type { ScenarioDraft } from "./scenario-draft.js";

function AllowLiveDialog({
  tool,
  ...dialog
}: {
  tool: Tool;
  onConfirm: () => void;
  onClose: () => void;
}): ReactNode {
  const writes =
    tool.built_in === "simulated_success" ? ["This tool writes data, and what it writes will be real."] : [];
  const warnings = [...writes, ...harmWarnings(tool)];
  return (
    <ConfirmDialog {...dialog} title={`Allow ${tool.name} to run live?`} confirmLabel="Allow live" danger>
      Whenever no mock answers it, each run of this scenario will call the real system with real credentials,
      whatever the tool policy says. Other scenarios are not affected.
      {warnings.length > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />} p="sm" mt="sm">
          {warnings.join(" ")}
        </Alert>
      )}
    </ConfirmDialog>
  );
}

function ToolRow({
  tool,
  forecast,
  children,
}: {
  tool: Tool;
  forecast: Forecast;
  children: ReactNode;
}): ReactNode {
  return (
    <Box role="group" className={classes.row} aria-label={tool.name}>
      <Group justify="space-between" gap={4} align="flex-start">
        <Box title={tool.description} miw={0}>
          <Identifier size="sm">{tool.name}</Identifier>
        </Box>
        <OutcomeBadge outcome={forecast.outcome} />
      </Group>
      <Group justify="space-between" gap={0} mih={22}>
        <Text size="xs" c="dimmed">
          {[tool.pack, forecast.why].filter(Boolean).join(" · ")}
        </Text>
        {children}
      </Group>
    </Box>
  );
}

interface AgentToolsPanelProps {
  scenario: ScenarioDraft;
  sets: readonly SavedMockSet[];
  /** What the saved scenario allows, which a Contributor may keep with no access of their own. */
  savedAllowLive?: readonly string[];
  /** Absent for someone who may only read. */
  onAllowLive?: (ids: string[]) => void;
}

export function AgentToolsPanel({
  scenario,
  sets,
  savedAllowLive = [],
  onAllowLive,
}: AgentToolsPanelProps): ReactNode {
  const agent = useCurrentAgent();
  const [version, setVersion] = useState<VersionName>("draft");
  const [search, setSearch] = useState("");
  const [asking, setAsking] = useState<Tool>();
  const query = useResolvedTools(agent.id, version);
  const tools = query.data?.filter(({ enabled }) => enabled).map(withPack) ?? [];
  const forecastOf = forecaster(scenario, sets, tools);
  const allowed = scenario.allow_live;
  const elsewhere = allowed.filter((id) => !tools.some((tool) => tool.id === id));
  const found = tools.filter(({ name, pack = "" }) =>
    `${name} ${pack}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const withdraw = (ids: string[]): ReactNode =>
    onAllowLive && (
      <Button
        variant="subtle"
        size="compact-xs"
        onClick={() => onAllowLive(allowed.filter((id) => !ids.includes(id)))}
      >
        Stop allowing
      </Button>
    );

  function row(tool: Tool): ReactNode {
    const forecast = forecastOf(tool);
    const isAllowed = allowed.includes(tool.id);
    const mayAllow = tool.executable || savedAllowLive.includes(tool.id);
    const isOffered = onAllowLive && forecast.canAllow;
    return (
      <ToolRow tool={tool} forecast={forecast}>
        {isAllowed && withdraw([tool.id])}
        {isOffered && mayAllow && (
          <Button variant="subtle" size="compact-xs" onClick={() => setAsking(tool)}>
            Allow live…
          </Button>
        )}
        {onAllowLive && !mayAllow && (isAllowed || isOffered) && (
          <Text size="xs" c={isAllowed ? "red" : "dimmed"} w="100%">
            Allow live takes execute access to this tool, which you lack.
          </Text>
        )}
      </ToolRow>
    );
  }

  const description = (
    <>
      What each will do in this scenario. Defaults come from the{" "}
      <Anchor component={Link} to={`/agents/${agent.id}/tool-policy`} inherit underline="always">
        Tool Policy
      </Anchor>
      .
    </>
  );
  return (
    <Panel title="Agent Tools" description={description} flush>
      <Stack gap="xs" px="md" py="xs">
        {agent.published && <VersionSwitch size="xs" value={version} onChange={setVersion} />}
        <SearchInput label="Search tools" size="xs" w="100%" value={search} onChange={setSearch} />
      </Stack>
      <Loaded query={query}>
        {() => (
          <>
            <LongList items={found.map((tool) => ({ key: tool.id, tool }))}>
              {({ tool }) => row(tool)}
            </LongList>
            {found.length === 0 && (
              <Empty title={tools.length > 0 ? "No tools match" : "This version has no tools"} />
            )}
            {elsewhere.length > 0 && (
              <Text className={classes.row} size="xs" c="dimmed">
                Allow live is also on for {count(elsewhere.length, "tool")} that this version lacks.{" "}
                {withdraw(elsewhere)}
              </Text>
            )}
          </>
        )}
      </Loaded>
      {asking && (
        <AllowLiveDialog
          tool={asking}
          onClose={() => setAsking(undefined)}
          onConfirm={() => {
            onAllowLive?.([...allowed, asking.id]);
            setAsking(undefined);
          }}
        />
      )}
    </Panel>
  );
}

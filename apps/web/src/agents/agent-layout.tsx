import { Anchor, Box, Text } from "@mantine/core";
import { FileText, FlaskConicalOff, ShieldCheck, Users, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet, useParams } from "react-router";
import { useMe } from "../api/index.js";
import { simulationPages } from "../simulations/agent-pages.js";
import { Empty, Loaded, SideLink } from "../ui/index.js";
import classes from "./agent-layout.module.css";
import { CurrentAgent } from "./current-agent.js";
import { type Agent, useAgent } from "./queries.js";

const SIMULATION_LINKS = [
  { to: "tool-policy", label: "Tool Policy", icon: ShieldCheck },
  ...simulationPages.links,
];

export function AgentLayout(): ReactNode {
  const { agent_id = "" } = useParams();
  return (
    <Loaded query={useAgent(agent_id)}>
      {(agent) => (
        <CurrentAgent key={agent.id} value={agent}>
          <div className={classes.layout}>
            <Sidebar agent={agent} />
            <div>
              <Outlet />
            </div>
          </div>
        </CurrentAgent>
      )}
    </Loaded>
  );
}

function Sidebar({ agent }: { agent: Agent }): ReactNode {
  const { mocks_enabled } = useMe().workspace;
  const base = `/agents/${agent.id}`;
  return (
    <nav aria-label="Agent" className={classes.sidebar}>
      <Box px={10} pb="sm" w="100%">
        <Anchor component={Link} to="/agents" c="dimmed" fz="xs">
          All agents
        </Anchor>
        <Text fw={600} lineClamp={2} style={{ overflowWrap: "anywhere" }}>
          {agent.name}
        </Text>
      </Box>
      <SideLink to={base} end label="Overview" icon={FileText} />
      <SideLink to={`${base}/tools`} label="Tools" icon={Wrench} />
      <SideLink to={`${base}/people`} label="People" icon={Users} />
      {mocks_enabled && (
        <>
          <Text size="xs" c="dimmed" fw={550} px={10} pt="md" pb={3} w="100%">
            Simulation
          </Text>
          {SIMULATION_LINKS.map(({ to, ...link }) => (
            <SideLink key={to} to={`${base}/${to}`} {...link} />
          ))}
        </>
      )}
    </nav>
  );
}

/** Stands in for the Simulation pages while the mocks feature is off. */
export function WithMocksOn(): ReactNode {
  if (useMe().workspace.mocks_enabled) return <Outlet />;
  return (
    <Empty icon={FlaskConicalOff} title="The mocks feature is off">
      Tool Policy, mocks and scenarios come back, as they were, once an admin turns it on in the workspace's
      settings.
    </Empty>
  );
}

import { Grid, Input, SegmentedControl, Select, Stack } from "@mantine/core";
import { RELATIONS } from "@rulebench/policy-core";
import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useAgents } from "../agents/queries.js";
import { api, unwrap } from "../api/index.js";
import { usePacks, useTools } from "../catalog/queries.js";
import { MemberPicker, Picker } from "../pickers/index.js";
import { Empty, Loaded, Panel, useUrlFilters } from "../ui/index.js";
import { AccessAnswer } from "./access-answer.js";
import { ACCESS_KEY, Grants } from "./grants.js";
import { relationChoices } from "./relations.js";

const TYPES = [
  { value: "agent", label: "Agent" },
  { value: "pack", label: "Tool pack" },
  { value: "tool", label: "Tool" },
] as const;

/** The Simulator's Resource access mode. The question is kept in the address, and answered once it is whole. */
export function ResourceAccess(): ReactNode {
  const [asked, ask] = useUrlFilters({ user: "", type: "agent", resource: "", relation: "view" });
  const { value: type, label } = TYPES.find(({ value }) => value === asked.type) ?? TYPES[0];
  const relation = RELATIONS.find((known) => known === asked.relation) ?? "view";
  const resource = { type, id: asked.resource };

  const lists = { agent: useAgents(), pack: usePacks(), tool: useTools() };
  const items = lists[type].data?.map((item) => ({
    id: item.id,
    name: "pack" in item ? `${item.name} · ${item.pack}` : item.name,
  }));

  const body = { user_id: asked.user, resource, relation };
  const isWhole = asked.user !== "" && resource.id !== "";
  const answer = useQuery({
    queryKey: [...ACCESS_KEY, "answer", body],
    queryFn: () => unwrap(api.POST("/api/v1/simulator/resource-access", { body })),
    enabled: isWhole,
    gcTime: 0,
  });

  return (
    <Grid gap="md">
      <Grid.Col span={{ base: 12, md: 5 }}>
        <Panel title="Question">
          <Stack gap="sm">
            <MemberPicker label="User" value={asked.user || null} onChange={(user) => ask({ user })} />
            <div>
              <Input.Label labelElement="div" fw={550} mb={3}>
                Kind of resource
              </Input.Label>
              <SegmentedControl
                aria-label="Kind of resource"
                fullWidth
                data={[...TYPES]}
                value={type}
                onChange={(type) => ask({ type, resource: null })}
              />
            </div>
            <Picker
              key={type}
              label="Resource"
              placeholder={`Choose ${type === "agent" ? "an" : "a"} ${label.toLowerCase()}`}
              items={items}
              loadError={lists[type].error}
              value={resource.id || null}
              onChange={(resource) => ask({ resource })}
            />
            <Select
              label="Relation"
              description="View, execute, edit, admin: each includes those before it."
              data={relationChoices(type)}
              value={relation}
              onChange={(relation) => relation && ask({ relation })}
            />
          </Stack>
        </Panel>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 7 }}>
        <Stack>
          <Panel title="Answer">
            {isWhole ? (
              <Loaded query={answer}>{(decision) => <AccessAnswer type={type} decision={decision} />}</Loaded>
            ) : (
              <Empty icon={KeyRound} title="Who can do what?">
                Choose a user and a resource to see whether they have access, and where it comes from.
              </Empty>
            )}
          </Panel>
          {resource.id && <Grants key={resource.id} resource={resource} title="Grants" editable />}
        </Stack>
      </Grid.Col>
    </Grid>
  );
}

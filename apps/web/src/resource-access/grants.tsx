import { ActionIcon, Button, Group, Select, Stack, Text } from "@mantine/core";
import type { Relation } from "@rulebench/policy-core";
import { useQuery } from "@tanstack/react-query";
import { Trash2, User, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Reply, unwrap, useGroups, useMembers } from "../api/index.js";
import { choicesOf } from "../pickers/index.js";
import { ErrorAlert, Loaded, Panel, RemovalDialog, useChange } from "../ui/index.js";
import { RELATION_MEANINGS, type Resource, relationChoices, relationLabel } from "./relations.js";

type Grant = Reply<"put", "/api/v1/grants">;

export const ACCESS_KEY = ["access"];

export interface GrantsProps {
  resource: Resource;
  title: string;
  editable: boolean;
}

/** Who has been given what on one resource. A change is saved at once. */
export function Grants({ resource, title, editable }: GrantsProps): ReactNode {
  const [removing, setRemoving] = useState<Grant>();
  const { data: members } = useMembers();
  const grants = useQuery({
    queryKey: [...ACCESS_KEY, "grants", resource],
    queryFn: async () => (await unwrap(api.GET("/api/v1/grants", { params: { query: resource } }))).items,
  });
  const change = useChange(({ member_id, group, relation }: Omit<Grant, "id">) => {
    const body = { resource, relation, member_id: member_id ?? undefined, group: group ?? undefined };
    return unwrap(api.PUT("/api/v1/grants", { body }));
  });
  const put = change.mutate;
  const holderOf = ({ group, member_id }: Grant): string | null =>
    group ?? members?.find(({ id }) => id === member_id)?.name ?? member_id;

  const line = (grant: Grant): ReactNode => {
    const name = holderOf(grant);
    const Icon = grant.group === null ? User : Users;
    return (
      <Group component="li" key={grant.id} gap="xs">
        <Icon role="img" aria-label={grant.group === null ? "Person" : "Group"} />
        <Text size="sm" flex="1 1 180px" miw={0}>
          {name}
        </Text>
        {editable ? (
          <>
            <Select
              aria-label={`Access of ${name}`}
              size="xs"
              w={170}
              data={relationChoices(resource.type)}
              value={grant.relation}
              onChange={(relation) => relation && put({ ...grant, relation })}
            />
            <ActionIcon aria-label={`Remove ${name}`} onClick={() => setRemoving(grant)}>
              <Trash2 size={14} />
            </ActionIcon>
          </>
        ) : (
          <Text size="sm">{relationLabel(resource.type, grant.relation)}</Text>
        )}
      </Group>
    );
  };

  return (
    <Panel title={title} description={RELATION_MEANINGS[resource.type]}>
      <Stack>
        <Loaded query={grants}>
          {(all) =>
            all.length > 0 ? (
              <Stack component="ul" gap={6} m={0} p={0}>
                {all.map(line)}
              </Stack>
            ) : (
              <Text size="sm" c="dimmed">
                Nobody has been given access.
              </Text>
            )
          }
        </Loaded>
        <ErrorAlert error={change.error} labels={{ member_id: "Person", relation: "Access" }} />
        {editable && <NewGrant type={resource.type} onGrant={put} />}
      </Stack>
      {removing && (
        <RemovalDialog
          title={`Remove ${holderOf(removing)}?`}
          confirmLabel="Remove"
          remove={() => unwrap(api.DELETE("/api/v1/grants/{id}", { params: { path: { id: removing.id } } }))}
          onClose={() => setRemoving(undefined)}
        >
          They lose this grant ({relationLabel(resource.type, removing.relation)}). Access that they have in
          another way stays.
        </RemovalDialog>
      )}
    </Panel>
  );
}

function NewGrant(props: { type: Resource["type"]; onGrant: (grant: Omit<Grant, "id">) => void }): ReactNode {
  const [members, groups] = [useMembers().data, useGroups().data];
  const [holder, setHolder] = useState<string | null>(null);
  const [relation, setRelation] = useState<Relation>("view");
  const people = choicesOf(members, []).map(({ value, label }) => ({ value: `member/${value}`, label }));
  const teams = (groups ?? []).map(({ name }) => ({ value: `group/${name}`, label: name }));
  const idAfter = (prefix: string): string | null =>
    holder?.startsWith(prefix) ? holder.slice(prefix.length) : null;

  return (
    <Group align="flex-end" gap="xs">
      <Select
        label="Person or group"
        searchable
        limit={100}
        nothingFoundMessage="Nothing found"
        flex="1 1 180px"
        data={[
          { group: "Groups", items: teams },
          { group: "People", items: people },
        ]}
        value={holder}
        onChange={setHolder}
      />
      <Select
        label="Access"
        w={180}
        data={relationChoices(props.type)}
        value={relation}
        onChange={(chosen) => chosen && setRelation(chosen)}
      />
      <Button
        variant="default"
        disabled={!holder}
        onClick={() => {
          props.onGrant({ member_id: idAfter("member/"), group: idAfter("group/"), relation });
          setHolder(null);
        }}
      >
        Grant
      </Button>
    </Group>
  );
}

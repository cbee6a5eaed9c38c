import { Badge, Button, Group, Menu, Text } from "@mantine/core";
import { Link2, Pencil, Plus, SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Member, unwrap, useMe, useMembers } from "../api/index.js";
import {
  DataTable,
  Empty,
  Loaded,
  notifyFailure,
  Page,
  Panel,
  RemovalDialog,
  RowMenu,
  SearchInput,
  Time,
  useAction,
  useOpenForm,
  useUrlFilters,
  Wrappable,
} from "../ui/index.js";
import { MemberDialog } from "./member-dialog.js";
import { SecretDialog } from "./secret-dialog.js";

export function MembersPage(): ReactNode {
  const members = useMembers();
  const [{ search }, setFilters] = useUrlFilters({ search: "" });
  const form = useOpenForm("member", members.data, ({ id }) => id);
  const [removing, setRemoving] = useState<Member>();
  const link = useAction({
    mutationFn: ({ id }: Member) =>
      unwrap(api.POST("/api/v1/members/{id}/sign-in-link", { params: { path: { id } } })),
    onError: (error) => notifyFailure("No link was made", error),
  });

  const actions = (member: Member): ReactNode => (
    <RowMenu name={member.name}>
      <Menu.Item leftSection={<Pencil size={14} />} onClick={() => form.open(member)}>
        Edit
      </Menu.Item>
      <Menu.Item leftSection={<Link2 size={14} />} onClick={() => link.mutate(member)}>
        New invite link
      </Menu.Item>
      <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={() => setRemoving(member)}>
        Remove
      </Menu.Item>
    </RowMenu>
  );

  return (
    <Page
      title="Members"
      description="The people that rules apply to, by their role, groups and attributes."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => form.open()}>
          Add member
        </Button>
      }
    >
      <SearchInput label="Search members" value={search} onChange={(search) => setFilters({ search })} />
      <Panel flush>
        <Loaded query={members}>
          {(all) => (
            <MemberTable members={all.filter((member) => mentions(member, search))} actions={actions} />
          )}
        </Loaded>
      </Panel>

      {form.isOpen && (
        <MemberDialog
          member={form.item}
          onClose={form.close}
          onSaved={(saved) => {
            form.close();
            if (!form.item) link.mutate(saved);
          }}
        />
      )}
      {removing && (
        <RemovalDialog
          title={`Remove ${removing.name}?`}
          confirmLabel="Remove"
          remove={() => unwrap(api.DELETE("/api/v1/members/{id}", { params: { path: { id: removing.id } } }))}
          onClose={() => setRemoving(undefined)}
        >
          They are signed out, and their keys and links stop working. Their past calls stay in Tool History.
        </RemovalDialog>
      )}
      {link.isSuccess && (
        <SecretDialog
          title={`Invite link for ${link.variables.name}`}
          label="Link"
          secret={location.origin + link.data.path}
          onClose={link.reset}
        >
          Send them this link. It signs them in once, replaces any earlier link, and works until{" "}
          <Time value={link.data.expires_at} exact />.
        </SecretDialog>
      )}
    </Page>
  );
}

function mentions({ name, id, email, role, groups }: Member, search: string): boolean {
  return [name, id, email, role, ...groups].join("\n").toLowerCase().includes(search.trim().toLowerCase());
}

function MemberTable({
  members,
  actions,
}: {
  members: Member[];
  actions: (member: Member) => ReactNode;
}): ReactNode {
  const me = useMe();
  if (members.length === 0) return <Empty icon={SearchX} title="No member matches this search" />;
  return (
    <DataTable
      rows={members}
      rowKey={({ id }) => id}
      actions={actions}
      columns={[
        {
          heading: "Name",
          cell: ({ id, name, email }) => (
            <>
              <Text size="sm" fw={550}>
                {name}
                {id === me.id && " (you)"}
              </Text>
              <Text size="xs" c="dimmed">
                <Wrappable>{email ?? id}</Wrappable>
              </Text>
            </>
          ),
        },
        {
          heading: "Role",
          cell: ({ role }) => (role === "admin" ? <Badge>Admin</Badge> : <Badge color="gray">Member</Badge>),
        },
        {
          heading: "Groups",
          cell: ({ groups }) => (
            <Group gap={4}>
              {groups.map((group) => (
                <Badge key={group} variant="default">
                  {group}
                </Badge>
              ))}
            </Group>
          ),
        },
        {
          heading: "Attributes",
          cell: ({ attributes }) => (
            <Text size="xs" c="dimmed" ff="monospace" lineClamp={2} maw={360}>
              {Object.entries(attributes)
                .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
                .join(", ")}
            </Text>
          ),
        },
      ]}
    />
  );
}

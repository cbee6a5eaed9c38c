import { Button, Menu, MultiSelect, Stack, Text, TextInput } from "@mantine/core";
import { Pencil, Plus, Trash2, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Group, unwrap, useGroups, useMembers } from "../api/index.js";
import { choicesOf } from "../pickers/index.js";
import {
  count,
  DataTable,
  EditDialog,
  Empty,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  RowMenu,
  useEdit,
  useOpenForm,
} from "../ui/index.js";

export function GroupsPage(): ReactNode {
  const groups = useGroups();
  const names = new Map(useMembers().data?.map(({ id, name }) => [id, name]));
  const form = useOpenForm("group", groups.data, ({ name }) => name);
  const [removing, setRemoving] = useState<Group>();

  const table = (rows: Group[]): ReactNode => (
    <DataTable
      rows={rows}
      rowKey={({ name }) => name}
      columns={[
        {
          heading: "Group",
          cell: ({ name, description }) => (
            <>
              <Text size="sm" fw={550}>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {description}
              </Text>
            </>
          ),
        },
        {
          heading: "Members",
          cell: ({ member_ids }) => (
            <>
              {count(member_ids.length, "member")}
              <Text size="xs" c="dimmed" lineClamp={1} maw={480}>
                {member_ids.map((id) => names.get(id) ?? id).join(", ")}
              </Text>
            </>
          ),
        },
      ]}
      actions={(group) => (
        <RowMenu name={group.name}>
          <Menu.Item leftSection={<Pencil size={14} />} onClick={() => form.open(group)}>
            Edit
          </Menu.Item>
          <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={() => setRemoving(group)}>
            Delete
          </Menu.Item>
        </RowMenu>
      )}
    />
  );

  return (
    <Page
      title="Groups"
      description="Teams that a rule or a grant can name."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => form.open()}>
          Add group
        </Button>
      }
    >
      <Panel flush>
        <Loaded query={groups}>
          {(rows) =>
            rows.length > 0 ? (
              table(rows)
            ) : (
              <Empty icon={UsersRound} title="No groups yet">
                With a group such as support or finance, one rule covers a whole team.
              </Empty>
            )
          }
        </Loaded>
      </Panel>

      {form.isOpen && <GroupDialog group={form.item} onClose={form.close} />}
      {removing && (
        <RemovalDialog
          title={`Delete ${removing.name}?`}
          confirmLabel="Delete"
          remove={() =>
            unwrap(api.DELETE("/api/v1/groups/{name}", { params: { path: { name: removing.name } } }))
          }
          onClose={() => setRemoving(undefined)}
        >
          Its members stay in the workspace. Rules that name this group stop applying to them, block rules
          included, and its grants end.
        </RemovalDialog>
      )}
    </Page>
  );
}

function GroupDialog({ group, onClose }: { group: Group | undefined; onClose: () => void }): ReactNode {
  const members = useMembers().data;
  const names = new Map(members?.map(({ id, name }) => [id, name]));
  const edit = useEdit({
    name: group ? `group.${group.name}` : "new-group",
    saved: {
      name: group?.name ?? "",
      description: group?.description ?? "",
      member_ids: group?.member_ids ?? [],
    },
    revision: group?.revision,
    labels: { member_ids: "Members" },
    comparable: (values) => ({
      ...values,
      member_ids: values.member_ids.map((id) => `${names.get(id) ?? ""} (${id})`).sort(),
    }),
    save: ({ name, ...body }, { revision }) =>
      group
        ? unwrap(
            api.PATCH("/api/v1/groups/{name}", { params: { path: { name } }, body: { ...body, revision } }),
          )
        : unwrap(api.POST("/api/v1/groups", { body: { ...body, name: name.trim() } })),
    onSaved: onClose,
  });

  return (
    <EditDialog
      edit={edit}
      title={group ? `Edit ${group.name}` : "Add a group"}
      confirmLabel={group ? "Save" : "Add group"}
      onClose={onClose}
    >
      <Stack>
        {!group && (
          <TextInput
            label="Name"
            description="Rules use this name, so it cannot be changed later."
            required
            withAsterisk={false}
            data-autofocus
            {...edit.field("name")}
          />
        )}
        <TextInput label="Description (optional)" {...edit.field("description")} />
        <MultiSelect
          label="Members"
          searchable
          limit={100}
          nothingFoundMessage="Nothing found"
          data={choicesOf(members, edit.values.member_ids)}
          {...edit.field("member_ids")}
        />
      </Stack>
    </EditDialog>
  );
}

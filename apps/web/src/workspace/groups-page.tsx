import { Button, Menu, MultiSelect, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Pencil, Plus, Trash2, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Group, unwrap, useGroups, useMembers } from "../api/index.js";
import { choicesOf } from "../pickers/index.js";
import {
  ConfirmDialog,
  count,
  DataTable,
  Empty,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  RowMenu,
  useChange,
} from "../ui/index.js";

type Dialog = { kind: "edit"; group?: Group } | { kind: "remove"; group: Group };

export function GroupsPage(): ReactNode {
  const groups = useGroups();
  const names = new Map(useMembers().data?.map(({ id, name }) => [id, name]));
  const [dialog, setDialog] = useState<Dialog>();
  const close = (): void => setDialog(undefined);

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
          <Menu.Item leftSection={<Pencil size={14} />} onClick={() => setDialog({ kind: "edit", group })}>
            Edit
          </Menu.Item>
          <Menu.Item
            color="red"
            leftSection={<Trash2 size={14} />}
            onClick={() => setDialog({ kind: "remove", group })}
          >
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
        <Button leftSection={<Plus size={14} />} onClick={() => setDialog({ kind: "edit" })}>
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

      {dialog?.kind === "edit" && <GroupDialog group={dialog.group} onClose={close} />}
      {dialog?.kind === "remove" && (
        <RemovalDialog
          title={`Delete ${dialog.group.name}?`}
          confirmLabel="Delete"
          remove={() =>
            unwrap(api.DELETE("/api/v1/groups/{name}", { params: { path: { name: dialog.group.name } } }))
          }
          onClose={close}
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
  const form = useForm({
    initialValues: {
      name: group?.name ?? "",
      description: group?.description ?? "",
      member_ids: group?.member_ids ?? [],
    },
  });
  const save = useChange(() => {
    const { name, ...body } = form.values;
    return group
      ? unwrap(api.PATCH("/api/v1/groups/{name}", { params: { path: { name } }, body }))
      : unwrap(api.POST("/api/v1/groups", { body: { ...body, name: name.trim() } }));
  }, onClose);

  return (
    <ConfirmDialog
      title={group ? `Edit ${group.name}` : "Add a group"}
      confirmLabel={group ? "Save" : "Add group"}
      loading={save.isPending}
      error={save.error}
      onConfirm={save.mutate}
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
            {...form.getInputProps("name")}
          />
        )}
        <TextInput label="Description (optional)" {...form.getInputProps("description")} />
        <MultiSelect
          label="Members"
          searchable
          limit={100}
          nothingFoundMessage="Nothing found"
          data={choicesOf(members, form.values.member_ids)}
          {...form.getInputProps("member_ids")}
        />
      </Stack>
    </ConfirmDialog>
  );
}

import { MultiSelect, Select, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { api, type Member, unwrap, useGroups } from "../api/index.js";
import { ConfirmDialog, useChange } from "../ui/index.js";
import { AttributeFields } from "./attribute-fields.js";
import { attributesOfRows, rowsOfAttributes } from "./attributes.js";
import { ROLE_CHOICES } from "./roles.js";

interface MemberDialogProps {
  /** Left out to add one. */
  member?: Member | undefined;
  onSaved: (member: Member) => void;
  onClose: () => void;
}

export function MemberDialog({ member, onSaved, onClose }: MemberDialogProps): ReactNode {
  const groups = useGroups().data ?? [];
  const form = useForm({
    initialValues: {
      id: member?.id ?? "",
      name: member?.name ?? "",
      email: member?.email ?? "",
      role: member?.role ?? "member",
      groups: member?.groups ?? [],
    },
  });
  const [rows, setRows] = useState(rowsOfAttributes(member?.attributes ?? {}));
  const [markFaults, setMarkFaults] = useState(false);
  const attributes = attributesOfRows(rows);

  const save = useChange(() => {
    const { id, name, email, ...rest } = form.values;
    const body = { ...rest, name: name.trim(), email: email.trim() || null, attributes };
    return member
      ? unwrap(api.PATCH("/api/v1/members/{id}", { params: { path: { id } }, body }))
      : unwrap(api.POST("/api/v1/members", { body: { ...body, id: id.trim() || undefined } }));
  }, onSaved);

  return (
    <ConfirmDialog
      title={member ? `Edit ${member.name}` : "Add a member"}
      confirmLabel={member ? "Save" : "Add member"}
      size="lg"
      loading={save.isPending}
      error={save.error}
      onConfirm={() => (attributes ? save.mutate() : setMarkFaults(true))}
      onClose={onClose}
    >
      <Stack>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput
            label="Name"
            required
            withAsterisk={false}
            data-autofocus
            {...form.getInputProps("name")}
          />
          <TextInput label="E-mail (optional)" inputMode="email" {...form.getInputProps("email")} />
          <Select
            label="Role"
            data={ROLE_CHOICES}
            description="Admins manage people, tools and rules. Rules apply to them too."
            {...form.getInputProps("role")}
          />
          <TextInput
            label={member ? "Id" : "Id (optional)"}
            readOnly={!!member}
            variant={member ? "filled" : "default"}
            placeholder="Made from the name"
            description="What rules and your own systems call this person. It never changes."
            {...form.getInputProps("id")}
          />
        </SimpleGrid>
        <MultiSelect
          label="Groups"
          searchable
          nothingFoundMessage="No such group. Add it under Groups."
          data={groups.map(({ name }) => name)}
          {...form.getInputProps("groups")}
        />
        <AttributeFields attributes={rows} markFaults={markFaults} onChange={setRows} />
      </Stack>
    </ConfirmDialog>
  );
}

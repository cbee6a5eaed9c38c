import { MultiSelect, Select, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { api, type Member, unwrap, useGroups, useMe } from "../api/index.js";
import { EditDialog, useEdit } from "../ui/index.js";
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
  const { has_sign_on } = useMe();
  const [markFaults, setMarkFaults] = useState(false);
  const edit = useEdit({
    name: member ? `member.${member.id}` : "new-member",
    saved: {
      id: member?.id ?? "",
      name: member?.name ?? "",
      email: member?.email ?? "",
      subject: member?.subject ?? "",
      role: member?.role ?? "member",
      groups: member?.groups ?? [],
      attributes: rowsOfAttributes(member?.attributes ?? {}),
    },
    revision: member?.revision,
    labels: { email: "E-mail", subject: "Single sign-on subject" },
    comparable: (values) => ({
      ...values,
      groups: values.groups.toSorted(),
      attributes: attributesOfRows(values.attributes) ?? values.attributes,
    }),
    save({ id, name, email, subject, attributes, ...rest }, { revision }) {
      const body = {
        ...rest,
        name: name.trim(),
        email: email.trim() || null,
        attributes: attributesOfRows(attributes),
        ...(has_sign_on && { subject: subject.trim() || null }),
      };
      return member
        ? unwrap(api.PATCH("/api/v1/members/{id}", { params: { path: { id } }, body: { ...body, revision } }))
        : unwrap(api.POST("/api/v1/members", { body: { ...body, id: id.trim() || undefined } }));
    },
    onSaved,
  });
  const { attributes } = edit.values;

  return (
    <EditDialog
      edit={edit}
      title={member ? `Edit ${member.name}` : "Add a member"}
      confirmLabel={member ? "Save" : "Add member"}
      size="lg"
      onConfirm={() => (attributesOfRows(attributes) ? edit.submit() : setMarkFaults(true))}
      onClose={onClose}
    >
      <Stack>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput label="Name" required withAsterisk={false} data-autofocus {...edit.field("name")} />
          <TextInput label="E-mail (optional)" inputMode="email" {...edit.field("email")} />
          <Select
            label="Role"
            data={ROLE_CHOICES}
            description="Admins manage people, tools and rules. Rules apply to them too."
            {...edit.field("role")}
          />
          <TextInput
            label={member ? "Id" : "Id (optional)"}
            readOnly={!!member}
            variant={member ? "filled" : "default"}
            placeholder="Made from the name"
            description="What rules and your own systems call this person. It never changes."
            {...edit.field("id")}
          />
        </SimpleGrid>
        {has_sign_on && (
          <TextInput
            label="Single sign-on subject (optional)"
            description="The provider's id for this person: its sub claim. Whoever has it signs in as this member. Members can also link their own account."
            {...edit.field("subject")}
          />
        )}
        <MultiSelect
          label="Groups"
          searchable
          nothingFoundMessage="No such group. Add it under Groups."
          data={groups.map(({ name }) => name)}
          {...edit.field("groups")}
        />
        <AttributeFields {...edit.field("attributes")} markFaults={markFaults} />
      </Stack>
    </EditDialog>
  );
}

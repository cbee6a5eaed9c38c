import { Checkbox, MultiSelect, Radio, Select, Stack, TagsInput, TextInput } from "@mantine/core";
import type { Source } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { useAgents } from "../agents/queries.js";
import { api, unwrap, useMe } from "../api/index.js";
import { MemberPicker } from "../pickers/index.js";
import { SOURCE_LABELS } from "../tool-rules/wording/sentence.js";
import { EditDialog, TimeInput, useEdit } from "../ui/index.js";

const DAY = 24 * 60 * 60 * 1000;

/** A number is of days. */
const LIFETIMES = [
  { value: "never", label: "Never" },
  { value: "7", label: "In 7 days" },
  { value: "30", label: "In 30 days" },
  { value: "90", label: "In 90 days" },
  { value: "365", label: "In a year" },
  { value: "until", label: "At a set time…" },
];

function expiryOf(lifetime: string, until: string): string | null {
  if (lifetime === "never") return null;
  return lifetime === "until" ? until : new Date(Date.now() + Number(lifetime) * DAY).toISOString();
}

export function NewKeyDialog({
  onCreated,
  onClose,
}: {
  onCreated: (key: string) => void;
  onClose: () => void;
}): ReactNode {
  const agents = useAgents().data;
  const edit = useEdit({
    name: "new-key",
    saved: {
      name: "",
      holder: "service",
      member_id: useMe().id,
      agents: [] as string[],
      sources: [] as Source[],
      read_only: false,
      lifetime: "never",
      until: "",
    },
    labels: { member_id: "Member", expires_at: "Expires at" },
    save: ({ name, holder, member_id, agents, sources, read_only, lifetime, until }) =>
      unwrap(
        api.POST("/api/v1/keys", {
          body: {
            name: name.trim(),
            member_id: holder === "member" ? member_id : null,
            agents: agents.length > 0 ? agents : null,
            sources: sources.length > 0 ? sources : null,
            read_only,
            expires_at: expiryOf(lifetime, until),
          },
        }),
      ),
    onSaved({ key }) {
      onClose();
      onCreated(key);
    },
  });
  return (
    <EditDialog edit={edit} title="Create a key" confirmLabel="Create key" onClose={onClose}>
      <Stack>
        <TextInput
          label="Name"
          placeholder="Where it will be used"
          required
          withAsterisk={false}
          data-autofocus
          {...edit.field("name")}
        />
        <Radio.Group label="Acts as" {...edit.field("holder")}>
          <Stack gap="xs" mt={4}>
            <Radio
              value="service"
              label="A service"
              description="Decides, records and evaluates calls. It changes no rule, and cannot sign in."
            />
            <Radio value="member" label="A member" description="Does all that this person may do." />
          </Stack>
        </Radio.Group>
        {edit.values.holder === "member" && <MemberPicker label="Member" {...edit.field("member_id")} />}
        <Checkbox
          label="Read-only"
          description="Only reads and previews. It cannot sign in or call served tools. An admin's is enough for a pull request's check."
          checked={edit.values.read_only}
          onChange={(event) => edit.set({ read_only: event.currentTarget.checked })}
        />
        <Select label="Expires" data={LIFETIMES} {...edit.field("lifetime")} />
        {edit.values.lifetime === "until" && (
          <TimeInput label="Expires at" required withAsterisk={false} {...edit.field("until")} />
        )}
        <TagsInput
          label="Only for these agents"
          description="The key vouches for them, and calls as no other. Leave it empty for no limit."
          data={agents?.map(({ id }) => id)}
          {...edit.field("agents")}
        />
        <MultiSelect
          label="Only from these sources"
          searchable
          data={Object.entries(SOURCE_LABELS).map(([value, label]) => ({ value, label }))}
          {...edit.field("sources")}
        />
      </Stack>
    </EditDialog>
  );
}

import { Checkbox, Radio, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../api/index.js";
import { EditDialog, useEdit } from "../ui/index.js";
import { EVENT_LABELS, type Webhook } from "./queries.js";

interface WebhookDialogProps {
  webhook: Webhook | undefined;
  onSecret: (secret: string) => void;
  onClose: () => void;
}

const BLANK: Pick<Webhook, "name" | "format" | "events"> = {
  name: "",
  format: "slack",
  events: ["approval.requested"],
};

export function WebhookDialog({ webhook, onSecret, onClose }: WebhookDialogProps): ReactNode {
  // It may be a secret, so it is not kept in the browser with the rest of the form.
  const [url, setUrl] = useState("");
  const { name, format, events } = webhook ?? BLANK;
  const edit = useEdit({
    name: webhook ? `webhook.${webhook.id}` : "new-webhook",
    saved: { name, format, events },
    revision: webhook?.revision,
    labels: { url: "URL", events: "Send when" },
    async save({ format, ...fields }, { revision }) {
      if (webhook) {
        const body = { ...fields, url: url.trim() || undefined, revision };
        await unwrap(api.PATCH("/api/v1/webhooks/{id}", { params: { path: { id: webhook.id } }, body }));
        return undefined;
      }
      const { secret } = await unwrap(api.POST("/api/v1/webhooks", { body: { ...fields, format, url } }));
      return format === "json" ? secret : undefined;
    },
    onSaved(secret) {
      onClose();
      if (secret) onSecret(secret);
    },
  });

  return (
    <EditDialog
      edit={{ ...edit, isChanged: edit.isChanged || url !== "" }}
      title={webhook ? `Edit ${webhook.name}` : "Add a webhook"}
      confirmLabel={webhook ? "Save" : "Add webhook"}
      onClose={onClose}
    >
      <Stack>
        <TextInput label="Name" required withAsterisk={false} data-autofocus {...edit.field("name")} />
        {!webhook && (
          <Radio.Group label="Format" {...edit.field("format")}>
            <Stack gap="xs" mt={4}>
              <Radio value="slack" label="Slack message" description="For a channel's incoming webhook." />
              <Radio value="json" label="Signed JSON" description="For a program of your own." />
            </Stack>
          </Radio.Group>
        )}
        <TextInput
          label={webhook ? "New URL (optional)" : "URL"}
          description={
            webhook
              ? `Leave it empty to keep the one at ${webhook.host}.`
              : "Only its host is shown afterwards."
          }
          required={!webhook}
          withAsterisk={false}
          autoComplete="off"
          spellCheck={false}
          value={url}
          onChange={(event) => setUrl(event.currentTarget.value)}
        />
        <Checkbox.Group
          label="Send when"
          description="With none chosen, the webhook is paused."
          {...edit.field("events")}
        >
          <Stack gap="xs" my="xs">
            {Object.entries(EVENT_LABELS).map(([value, label]) => (
              <Checkbox key={value} value={value} label={label} />
            ))}
          </Stack>
        </Checkbox.Group>
      </Stack>
    </EditDialog>
  );
}

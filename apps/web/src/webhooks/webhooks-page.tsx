import { Button, Group, Menu, Text } from "@mantine/core";
import { Pencil, Plus, ScrollText, Trash2, Webhook as WebhookIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../api/index.js";
import {
  DataTable,
  Empty,
  Loaded,
  notifyFailure,
  notifySuccess,
  Page,
  Panel,
  RemovalDialog,
  RowMenu,
  useChange,
  useOpenForm,
  useUrlFilters,
  Wrappable,
} from "../ui/index.js";
import { SecretDialog } from "../workspace/secret-dialog.js";
import { DeliveryBadge, DeliveryLog } from "./delivery-log.js";
import { EVENT_LABELS, useWebhooks, type Webhook } from "./queries.js";
import { WebhookDialog } from "./webhook-dialog.js";

export function WebhooksPage(): ReactNode {
  const webhooks = useWebhooks();
  const form = useOpenForm("webhook", webhooks.data, ({ id }) => id);
  const [{ log }, setAddress] = useUrlFilters({ log: "" });
  const logged = webhooks.data?.find(({ id }) => id === log);
  const [secret, setSecret] = useState<string>();
  const [removing, setRemoving] = useState<Webhook>();

  const table = (rows: Webhook[]): ReactNode => (
    <DataTable
      rows={rows}
      rowKey={({ id }) => id}
      columns={[
        {
          heading: "Webhook",
          cell: ({ name, format, host, problem }) => (
            <>
              <Text size="sm" fw={550}>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                <Wrappable>{`${format === "slack" ? "Slack message" : "Signed JSON"} to ${host}`}</Wrappable>
              </Text>
              {problem && (
                <Text size="xs" c="red" maw={420}>
                  <Wrappable>{problem}</Wrappable>
                </Text>
              )}
            </>
          ),
        },
        {
          heading: "Sent when",
          cell: ({ events }) => events.map((event) => EVENT_LABELS[event]).join(", ") || "Paused",
        },
        {
          heading: "Last attempt",
          cell: ({ last_status }) => (last_status ? <DeliveryBadge status={last_status} /> : "None yet"),
        },
      ]}
      actions={(webhook) => (
        <Group gap="xs" wrap="nowrap" justify="flex-end">
          <SendTestButton webhook={webhook} />
          <RowMenu name={webhook.name}>
            <Menu.Item leftSection={<ScrollText size={14} />} onClick={() => setAddress({ log: webhook.id })}>
              Deliveries
            </Menu.Item>
            <Menu.Item leftSection={<Pencil size={14} />} onClick={() => form.open(webhook)}>
              Edit
            </Menu.Item>
            <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={() => setRemoving(webhook)}>
              Delete
            </Menu.Item>
          </RowMenu>
        </Group>
      )}
    />
  );

  return (
    <Page
      title="Webhooks"
      description="Tell Slack, or a program of your own, about approvals and blocked calls."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => form.open()}>
          Add webhook
        </Button>
      }
    >
      <Panel flush>
        <Loaded query={webhooks}>
          {(rows) =>
            rows.length > 0 ? (
              table(rows)
            ) : (
              <Empty icon={WebhookIcon} title="No webhooks yet">
                With one, approvers hear of a request without watching the Approvals page.
              </Empty>
            )
          }
        </Loaded>
      </Panel>

      {form.isOpen && <WebhookDialog webhook={form.item} onSecret={setSecret} onClose={form.close} />}
      {logged && <DeliveryLog webhook={logged} onClose={() => setAddress({ log: null })} />}
      {secret && (
        <SecretDialog
          title="Your signing secret"
          label="Secret"
          secret={secret}
          onClose={() => setSecret(undefined)}
        >
          Copy it now, as it is not shown again. Your program checks each message with it and a Standard
          Webhooks library.
        </SecretDialog>
      )}
      {removing && (
        <RemovalDialog
          title={`Delete ${removing.name}?`}
          confirmLabel="Delete"
          remove={() =>
            unwrap(api.DELETE("/api/v1/webhooks/{id}", { params: { path: { id: removing.id } } }))
          }
          onClose={() => setRemoving(undefined)}
        >
          Its log goes with it, and messages that are still waiting are not sent.
        </RemovalDialog>
      )}
    </Page>
  );
}

function SendTestButton({ webhook: { id, name } }: { webhook: Webhook }): ReactNode {
  const fail = (error: unknown): void => notifyFailure(`The test did not reach ${name}`, error);
  const test = useChange(
    () => unwrap(api.POST("/api/v1/webhooks/{id}/test", { params: { path: { id } } })),
    ({ error }) => (error ? fail(new Error(error)) : notifySuccess(`The test reached ${name}.`)),
  );
  return (
    <Button
      variant="default"
      size="compact-sm"
      flex="none"
      aria-label={`Send test to ${name}`}
      loading={test.isPending}
      onClick={() => test.mutate(undefined, { onError: fail })}
    >
      Send test
    </Button>
  );
}

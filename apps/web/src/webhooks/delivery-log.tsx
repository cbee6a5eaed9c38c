import { Drawer, Text } from "@mantine/core";
import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { count, DataTable, Empty, Loaded, StatusBadge, Time } from "../ui/index.js";
import { type Delivery, EVENT_LABELS, useDeliveries, type Webhook } from "./queries.js";

const LOOKS = {
  pending: { tone: "neutral", label: "Waiting" },
  delivered: { tone: "good", label: "Delivered" },
  failed: { tone: "bad", label: "Failed" },
} as const;

export function DeliveryBadge({ status }: Pick<Delivery, "status">): ReactNode {
  return <StatusBadge tone={LOOKS[status].tone}>{LOOKS[status].label}</StatusBadge>;
}

function subjectOf({ event, summary_of }: Delivery): string {
  if (event === "test") return "Test";
  return EVENT_LABELS[event] + (summary_of === null ? "" : `: a summary of ${summary_of}`);
}

export function DeliveryLog({ webhook, onClose }: { webhook: Webhook; onClose: () => void }): ReactNode {
  const deliveries = useDeliveries(webhook.id);
  return (
    <Drawer opened position="right" size="xl" title={`Deliveries to ${webhook.name}`} onClose={onClose}>
      <Loaded query={deliveries}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={Send} title="Nothing sent yet">
              The latest 200 deliveries are listed here.
            </Empty>
          ) : (
            <DataTable
              rows={rows}
              rowKey={({ id }) => id}
              columns={[
                { heading: "Event", cell: subjectOf },
                { heading: "Time", cell: ({ created_at }) => <Time value={created_at} /> },
                {
                  heading: "Status",
                  cell: ({ status, attempts, error }) => (
                    <>
                      <DeliveryBadge status={status} />
                      <Text size="xs" c="dimmed">
                        {attempts > 1 && `${count(attempts, "attempt")}. `}
                        {error}
                      </Text>
                    </>
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Drawer>
  );
}

import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, type Reply, unwrap } from "../api/index.js";

export type Webhook = Reply<"get", "/api/v1/webhooks">["items"][number];
export type Delivery = Reply<"get", "/api/v1/webhooks/{id}/deliveries">["items"][number];

export const EVENT_LABELS: Record<Webhook["events"][number], string> = {
  "approval.requested": "Approval requested",
  "approval.answered": "Approval answered",
  "call.blocked": "Call blocked",
};

export const useWebhooks = (): UseQueryResult<Webhook[]> =>
  useQuery({
    queryKey: ["webhooks"],
    queryFn: async () => (await unwrap(api.GET("/api/v1/webhooks"))).items,
  });

export const useDeliveries = (id: string): UseQueryResult<Delivery[]> =>
  useQuery({
    queryKey: ["webhooks", id, "deliveries"],
    queryFn: async () =>
      (await unwrap(api.GET("/api/v1/webhooks/{id}/deliveries", { params: { path: { id } } }))).items,
    refetchInterval: 5000,
  });

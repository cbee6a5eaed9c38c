import { Badge, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, unwrap } from "../api/index.js";
import { APPROVALS_KEY, REFRESH_MS } from "./queries.js";

/** How many requests the reader may answer, for the navigation. */
export function WaitingCount(): ReactNode {
  const { data } = useQuery({
    queryKey: [APPROVALS_KEY, "count"],
    queryFn: () =>
      unwrap(api.GET("/api/v1/approvals", { params: { query: { status: "pending", limit: 1 } } })),
    refetchInterval: REFRESH_MS,
  });
  if (!data?.waiting_for_you) return null;
  return (
    <Badge ml="auto" size="sm" variant="filled">
      {data.waiting_for_you}
      <VisuallyHidden> waiting for you</VisuallyHidden>
    </Badge>
  );
}

import { type Reply, unwrap } from "@rulebench/client";
import { useQuery } from "@tanstack/react-query";
import { api } from "./client.js";

const LONGEST_NEXT = 1000;

/** Whether there is single sign-on. The server tells a `problem` only once, so it is never asked again. */
export function useSignOn(): Reply<"get", "/api/v1/session/sso"> {
  const { data } = useQuery({
    queryKey: ["sign-on"],
    queryFn: () => unwrap(api.GET("/api/v1/session/sso")),
    staleTime: "static",
    gcTime: Number.POSITIVE_INFINITY,
  });
  return data ?? { enabled: false };
}

/** Where a browser goes to sign in at the provider. It comes back to `next`, or else to the present page. */
export function signOnAddress({ next, link }: { next?: string | undefined; link?: boolean }): string {
  const wanted = next ?? location.pathname + location.search;
  const query = new URLSearchParams({
    next: wanted.length > LONGEST_NEXT ? location.pathname : wanted,
    ...(link && { link: "true" }),
  });
  return `/api/v1/session/sso/start?${query}`;
}

import { type Reply, unwrap } from "@rulebench/client";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "./client.js";

export type Member = Reply<"get", "/api/v1/members">["items"][number];
export type Group = Reply<"get", "/api/v1/groups">["items"][number];

export function useMembers(): UseQueryResult<Member[]> {
  return useQuery({
    queryKey: ["members"],
    queryFn: async () => (await unwrap(api.GET("/api/v1/members"))).items,
  });
}

export function useGroups(): UseQueryResult<Group[]> {
  return useQuery({
    queryKey: ["groups"],
    queryFn: async () => (await unwrap(api.GET("/api/v1/groups"))).items,
  });
}

import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, type Reply, type RequestBody, unwrap } from "../api/index.js";

export type Pack = Reply<"get", "/api/v1/packs">["items"][number];
export type PackWithTools = Reply<"get", "/api/v1/packs/{id}">;
export type Connection = NonNullable<Pack["connection"]>;
export type Tool = Reply<"get", "/api/v1/tools">["items"][number];
export type ToolInput = RequestBody<"put", "/api/v1/tools/{id}">;
export type CatalogOptions = Reply<"get", "/api/v1/catalog-options">;

export const packLink = (id: string): string => `/catalog/packs/${encodeURIComponent(id)}`;

export function usePacks(): UseQueryResult<Pack[]> {
  return useQuery({
    queryKey: ["packs"],
    queryFn: async () => (await unwrap(api.GET("/api/v1/packs"))).items,
  });
}

export function usePack(id: string): UseQueryResult<PackWithTools> {
  return useQuery({
    queryKey: ["packs", id],
    queryFn: () => unwrap(api.GET("/api/v1/packs/{id}", { params: { path: { id } } })),
  });
}

export function useTools(): UseQueryResult<Tool[]> {
  return useQuery({
    queryKey: ["tools"],
    queryFn: async () => (await unwrap(api.GET("/api/v1/tools"))).items,
  });
}

export function useCatalogOptions(): UseQueryResult<CatalogOptions> {
  return useQuery({
    queryKey: ["catalog-options"],
    queryFn: () => unwrap(api.GET("/api/v1/catalog-options")),
  });
}

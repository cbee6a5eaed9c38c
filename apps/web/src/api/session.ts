import { type Reply, unwrap } from "@rulebench/client";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { api, pinWorkspace } from "./client.js";

export type Me = Reply<"get", "/api/v1/me">;

export interface Session {
  /** Undefined when signed out of this tab's workspace. */
  readonly me: Me | undefined;
  /** Who the browser is in each workspace that it is signed in to. */
  readonly all: readonly Me[];
}

export const SESSION_KEY = ["session"];

export function useSession(): UseQueryResult<Session> {
  return useQuery({
    queryKey: SESSION_KEY,
    staleTime: 10_000,
    async queryFn() {
      const { items } = await unwrap(api.GET("/api/v1/session"));
      const pinned = pinWorkspace(items.map(({ workspace }) => workspace.id));
      return { me: items.find(({ workspace }) => workspace.id === pinned), all: items };
    },
  });
}

export const MeContext = createContext<Me | undefined>(undefined);

/** Who is signed in, with their workspace. */
export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("useMe is for pages inside the signed-in layout.");
  return me;
}

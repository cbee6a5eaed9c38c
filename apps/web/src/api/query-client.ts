import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { errorStatus } from "../ui/errors.js";
import { SESSION_KEY } from "./session.js";

/** A refusal may mean that the sign-in has ended or the role has changed, which the whole app should show. */
function onError(error: unknown): void {
  const status = errorStatus(error);
  if (status === 401 || status === 403) void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    // The server is often on this machine, and so within reach when the browser says that it is offline.
    queries: { retry: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

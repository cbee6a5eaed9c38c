import type { PolicyDocument } from "@rulebench/policy-core";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useCallback, useSyncExternalStore } from "react";
import { useMe } from "../../api/index.js";
import { type SavedRules, savedRulesQuery } from "../queries.js";
import { changesBetween } from "./changes.js";
import { type Draft, draftStoreOf } from "./draft-store.js";

export type Edit = (policy: PolicyDocument) => PolicyDocument;

export interface Drafting {
  /** The rules in force. */
  readonly saved: UseQueryResult<SavedRules>;
  /** Undefined while there are no unsaved changes. */
  readonly draft: Draft | undefined;
  /** Changes the draft. If there is none, one is started from the saved rules that are on show. */
  readonly edit: (change: Edit) => void;
  readonly replace: (draft: Draft | undefined) => void;
}

export function useDraft(): Drafting {
  const me = useMe();
  const queryClient = useQueryClient();
  const store = draftStoreOf(me.workspace.id, me.id);
  const draft = useSyncExternalStore(store.subscribe, store.read);

  const replace = useCallback(
    (next: Draft | undefined) =>
      store.write(next && changesBetween(next.base.policy, next.policy).length > 0 ? next : undefined),
    [store],
  );
  const edit = useCallback(
    (change: Edit) => {
      const shown = queryClient.getQueryData(savedRulesQuery.queryKey);
      const current = store.read() ?? (shown && { base: shown, policy: shown.policy });
      if (current) replace({ base: current.base, policy: change(current.policy) });
    },
    [store, replace, queryClient],
  );
  return { saved: useQuery(savedRulesQuery), draft, edit, replace };
}

import type { PolicyDocument } from "@rulebench/policy-core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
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
  /** Changes the draft. If there is none, one is started from `shown`, the rules that the person was looking at. */
  readonly edit: (shown: SavedRules, change: Edit) => void;
  readonly replace: (draft: Draft | undefined) => void;
}

export function useDraft(): Drafting {
  const me = useMe();
  const store = draftStoreOf(me.workspace.id, me.id);
  const draft = useSyncExternalStore(store.subscribe, store.read);

  const replace = useCallback(
    (next: Draft | undefined) =>
      store.write(next && changesBetween(next.base.policy, next.policy).length > 0 ? next : undefined),
    [store],
  );
  const edit = useCallback(
    (shown: SavedRules, change: Edit) => {
      const { base, policy } = store.read() ?? { base: shown, policy: shown.policy };
      replace({ base, policy: change(policy) });
    },
    [store, replace],
  );
  return { saved: useQuery(savedRulesQuery), draft, edit, replace };
}

import { loadPolicy, type PolicyDocument } from "@rulebench/policy-core";
import { queryClient } from "../../api/query-client.js";
import { parseJsonObject } from "../../ui/index.js";
import { type SavedRules, savedRulesQuery } from "../queries.js";

export interface Draft {
  /** The revision that the edits started from. */
  readonly base: SavedRules;
  readonly policy: PolicyDocument;
  /** Set when the browser would not store it, so that it lasts only as long as this page. */
  readonly inMemoryOnly?: true;
}

export interface DraftStore {
  readonly read: () => Draft | undefined;
  readonly write: (draft: Draft | undefined) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

const stores = new Map<string, DraftStore>();

/** Unsaved rules live in the browser's storage, so they outlast a reload and show in every tab. */
export function draftStoreOf(workspaceId: string, memberId: string): DraftStore {
  const key = `rulebench.draft.${workspaceId}.${memberId}`;
  const store = stores.get(key) ?? openStore(key);
  stores.set(key, store);
  return store;
}

function openStore(key: string): DraftStore {
  const listeners = new Set<() => void>();
  let current = parse(localStorage.getItem(key));

  function set(draft: Draft | undefined): void {
    current = draft;
    for (const listener of listeners) listener();
  }

  addEventListener("storage", (event) => {
    if (event.key !== key || current?.inMemoryOnly) return;
    set(parse(event.newValue));
    // The other tab may have saved it.
    if (!current) void queryClient.invalidateQueries({ queryKey: savedRulesQuery.queryKey });
  });
  addEventListener("beforeunload", (event) => {
    if (current?.inMemoryOnly) event.preventDefault();
  });

  return {
    read: () => current,
    write(draft) {
      try {
        if (draft) localStorage.setItem(key, JSON.stringify(draft));
        else localStorage.removeItem(key);
        set(draft);
      } catch {
        localStorage.removeItem(key);
        set(draft && { ...draft, inMemoryOnly: true });
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

function parse(text: string | null): Draft | undefined {
  const parsed = parseJsonObject(text ?? "");
  const { base, policy } = (parsed.ok ? parsed.value : {}) as Partial<Draft>;
  return base && policy && loadPolicy(base.policy).ok && loadPolicy(policy).ok ? { base, policy } : undefined;
}

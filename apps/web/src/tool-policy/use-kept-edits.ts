import {
  applyEdits,
  type Edits,
  listChanges,
  type ToolPolicy,
  withReviewedHashes,
} from "@rulebench/tool-policy";
import { useCallback, useRef, useState } from "react";
import { useCurrentAgent } from "../agents/current-agent.js";
import { useKept } from "../ui/index.js";

const NO_EDITS: Edits = [];

export interface KeptEdits {
  edits: Edits;
  /** Why edits that were made earlier have been left out. */
  dropped: string[];
  change: (change: (edits: Edits) => Edits) => void;
  discard: () => void;
}

/** Those of the edits that can be saved into this policy and would change it. */
function stillOpen(policy: ToolPolicy, edits: Edits): Pick<KeptEdits, "edits" | "dropped"> {
  const result = applyEdits(policy, edits);
  const problems = result.ok ? [] : result.problems;
  const refused = new Set(problems.map(({ index }) => index));
  const possible = edits.filter((_, index) => !refused.has(index));
  const changed = new Set(listChanges(policy, possible).changes.map(({ tool_id }) => tool_id));
  return {
    edits: possible.filter((edit) => changed.has(edit.kind === "remove" ? edit.from_id : edit.tool_id)),
    dropped: problems.map(({ code, message }) =>
      // The other messages name a tool by its id.
      code === "locked" || code === "tool_changed" ? message : "A tool or an old setting is no longer there.",
    ),
  };
}

/**
 * Unsaved edits, which outlast the page and are laid over the policy as it is then. Each remembers its tool as it
 * was shown, so coming back to them never approves wording that nobody saw. A new `policy` needs a new component.
 */
export function useKeptEdits(policy: ToolPolicy): KeptEdits {
  const [kept = NO_EDITS, keep] = useKept<Edits>(`tool-policy.${useCurrentAgent().tool_id}`);
  const [open, setOpen] = useState(() => stillOpen(policy, kept));
  const latest = useRef(open.edits);
  const change = useCallback<KeptEdits["change"]>(
    (next) => {
      const edits = next(latest.current).flatMap((edit) =>
        edit.kind === "remove" || edit.reviewed_hash ? edit : withReviewedHashes(policy, [edit]),
      );
      latest.current = edits;
      setOpen({ edits, dropped: [] });
      keep(edits.length > 0 ? edits : undefined);
    },
    [policy, keep],
  );
  return { ...open, change, discard: () => change(() => NO_EDITS) };
}

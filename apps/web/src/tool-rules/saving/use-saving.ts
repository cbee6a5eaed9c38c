import { useQueryClient } from "@tanstack/react-query";
import { type Action, errorStatus, useAction } from "../../ui/index.js";
import { type SavedRules, savedRulesQuery } from "../queries.js";

/** A write that makes a revision. If it was stale, the rules in force are read before the error shows. */
export function useSaving(
  send: () => Promise<SavedRules>,
  onSaved: (saved: SavedRules) => void,
): Action<SavedRules> {
  const queryClient = useQueryClient();
  const { queryKey } = savedRulesQuery;
  return useAction({
    mutationFn: send,
    onSuccess(saved) {
      queryClient.setQueryData(queryKey, saved);
      onSaved(saved);
    },
    onError: (error) => errorStatus(error) === 409 && queryClient.invalidateQueries({ queryKey }),
  });
}

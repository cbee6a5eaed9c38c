import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { errorStatus } from "../../ui/index.js";
import { type SavedRules, savedRulesQuery } from "../queries.js";

/** A write that makes a revision. If it was stale, the rules in force are read before the error shows. */
export function useSaving(
  send: () => Promise<SavedRules>,
  onSaved: (saved: SavedRules) => void,
): UseMutationResult<SavedRules, Error, void> {
  const queryClient = useQueryClient();
  const { queryKey } = savedRulesQuery;
  return useMutation({
    mutationFn: send,
    onSuccess(saved) {
      queryClient.setQueryData(queryKey, saved);
      onSaved(saved);
    },
    onError: (error) => errorStatus(error) === 409 && queryClient.invalidateQueries({ queryKey }),
  });
}

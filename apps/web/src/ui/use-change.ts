import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";

/** A change to people or keys. They refer to each other, so all that is on show is read again before `onDone`. */
export function useChange<Result>(
  send: () => Promise<Result>,
  onDone?: (result: Result) => void,
): UseMutationResult<Result, Error, void> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: send,
    async onSuccess(result) {
      await queryClient.invalidateQueries();
      onDone?.(result);
    },
  });
}

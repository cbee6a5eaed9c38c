import {
  type UseMutationOptions,
  type UseMutationResult,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import { useCallback, useRef } from "react";
import { sameValue } from "./same-value.js";

export type Action<Result, Input = void> = UseMutationResult<Result, Error, Input>;

/** Functions and files have no JSON to be told apart by. */
const isSameInput = (first: unknown, second: unknown): boolean =>
  first instanceof Function || first instanceof Blob ? first === second : sameValue(first, second);

/**
 * `useMutation` for what a button does: while it is under way, the same request is not sent again. It is under
 * way until `onSuccess` has settled, so return the promise of a navigation from there.
 */
export function useAction<Result, Input = void>(
  options: UseMutationOptions<Result, Error, Input>,
): Action<Result, Input> {
  const mutation = useMutation(options);
  const { mutateAsync } = mutation;
  // `isPending` is a render late, which is time enough for a second press of Enter.
  const underWay = useRef<Input[]>([]);
  const mutate = useCallback(
    (...request: Parameters<typeof mutateAsync>) => {
      const input = request[0] as Input;
      if (underWay.current.some((other) => isSameInput(other, input))) return;
      underWay.current.push(input);
      const finish = (): unknown => underWay.current.splice(underWay.current.indexOf(input), 1);
      mutateAsync(...request).then(finish, finish);
    },
    [mutateAsync],
  );
  return { ...mutation, mutate };
}

/** An action after which all that is on show is read again, before `onDone`. */
export function useChange<Result, Input = void>(
  send: (input: Input) => Promise<Result>,
  onDone?: (result: Result) => unknown,
): Action<Result, Input> {
  const queryClient = useQueryClient();
  return useAction({
    mutationFn: (input: Input) => send(input),
    async onSuccess(result) {
      await queryClient.invalidateQueries();
      await onDone?.(result);
    },
  });
}

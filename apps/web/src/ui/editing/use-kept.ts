import { useCallback, useSyncExternalStore } from "react";
import { useMe } from "../../api/session.js";
import { KEY_PREFIX, readKept, watchKept, writeKept } from "./kept-work.js";

export type SetKept<Value> = (
  next: Value | undefined | ((current: Value | undefined) => Value | undefined),
) => void;

/**
 * `useState` that outlasts navigation, a reload and an ended sign-in, for this person in this workspace. The value
 * is JSON, and never a key or a password. It is undefined until it is set, and setting undefined forgets it.
 *
 * @example const [facts = "", setFacts] = useKept<string>("playground.facts");
 */
export function useKept<Value>(name: string): [Value | undefined, SetKept<Value>] {
  const me = useMe();
  const key = KEY_PREFIX + JSON.stringify([me.workspace.id, me.id, name]);
  const watch = useCallback((listener: () => void) => watchKept(key, listener), [key]);
  const set = useCallback<SetKept<Value>>(
    (next) => writeKept(key, next instanceof Function ? next(readKept(key) as Value | undefined) : next),
    [key],
  );
  return [useSyncExternalStore(watch, () => readKept(key) as Value | undefined), set];
}

import type { Unknown } from "../conditions/result.js";
import type { MemoryOrigin } from "../schemas/memory-origin.js";

/** The texts of the user's messages in a session. */
export const USER_MESSAGES = "user_messages";

/** A session's last messages from both sides, for a judged rule. No policy can spell this name. */
export const LAST_MESSAGES = "last messages";

/** A memory's value for one call. An empty `last` is undefined. `origin` gives the calls that it came from. */
export type Recalled =
  | { readonly value: unknown; readonly origin?: () => MemoryOrigin; readonly unknown?: undefined }
  | { readonly unknown: Unknown };

/** What conditions read memory through. */
export interface Recall {
  /** A whole memory. With `by`, that is an object of all its keys. */
  whole(name: string): Recalled;
  /** The part for this call. `keyPath` is a condition's `key`, and left out it is the memory's own `by`. */
  forCall(name: string, keyPath: string | undefined): Recalled;
}

const NO_STORE: Recalled = {
  unknown: { cause: "no_memory", detail: "is not known, since no store of memory is at hand" },
};

export const NO_RECALL: Recall = { whole: () => NO_STORE, forCall: () => NO_STORE };

import type { UnknownCause } from "../format/keywords.js";

/** Ends an evaluation. Its message quotes no value of the call. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly kind: UnknownCause = "unreadable",
  ) {
    super(message);
  }
}

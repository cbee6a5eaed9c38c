/** Something in a well-formed rule that no call would match as it is written, such as a name in pasted quotes. */
export interface Slip {
  /** The place within the rule, such as `targets[0].tool`. */
  at: string;
  /** The cause and the right form. */
  message: string;
  suggestion?: string;
  /** Whether it has one clear meaning, which the loader then takes. Otherwise the policy is refused. */
  isMended: boolean;
}

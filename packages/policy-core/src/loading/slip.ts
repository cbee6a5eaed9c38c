import { quote } from "../format/json-values.js";
import { reveal, unpaste } from "../format/pasted-text.js";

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

/** The name that was meant. Adds to `slips` if that is not the one written. */
export function mendName(written: string, at: string, slips: Slip[], meant = unpaste(written)): string {
  if (meant === written) return written;
  const message = `${reveal(written)} has quotes, spaces or other characters that came with pasting, so it matches nothing. Write ${quote(meant)}.`;
  slips.push({ at, message, suggestion: meant, isMended: true });
  return meant;
}

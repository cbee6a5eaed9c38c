import { jsonInKeyOrder } from "../format/json-values.js";
import type { PolicyDocument } from "../schemas/policy.js";
import type { RedactionChange } from "../schemas/redaction-change.js";

type Declares = Pick<PolicyDocument, "redact">;

const textsById = ({ redact = [] }: Declares): Map<string, string> =>
  new Map(redact.map((entry) => [entry.id, jsonInKeyOrder(entry)]));

/** How one policy's entries of `redact` differ from another's. */
export function redactionChangesBetween(before: Declares, after: Declares): RedactionChange[] {
  const [earlier, later] = [textsById(before), textsById(after)];
  return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((id): RedactionChange | [] => {
    if (!later.has(id)) return { id, change: "removed" };
    if (!earlier.has(id)) return { id, change: "added" };
    return earlier.get(id) === later.get(id) ? [] : { id, change: "changed" };
  });
}

export const describeRedactionChange = ({ id, change }: RedactionChange): string =>
  `The redaction ${id} is ${change}.`;

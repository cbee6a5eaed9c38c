import type { FINDABLE } from "../format/keywords.js";
import { findUnescaped } from "./escapes.js";
import { findCardNumbers } from "./forms/card-numbers.js";
import { findInCommands } from "./forms/commands.js";
import { findInManifests } from "./forms/manifests.js";
import { findNamedValues } from "./forms/named-values.js";
import { findEmails, findIbans } from "./forms/personal.js";
import { findInPhrases } from "./forms/phrases.js";
import { findPrivateKeys } from "./forms/private-keys.js";
import { findProviderTokens } from "./forms/provider-tokens.js";
import type { Meaning } from "./names.js";
import { findWithAll, mergeSpans, NO_SPANS, type Span, type TextFinder } from "./spans.js";

interface KindEntry {
  /** The names whose values are of this kind. */
  readonly meanings: readonly Meaning[];
  /** The forms that need no name. */
  readonly forms: readonly TextFinder[];
}

/** Most texts in a result are a few characters long, and are spared the search. */
const from =
  (length: number, find: TextFinder): TextFinder =>
  (text) =>
    text.length < length ? NO_SPANS : find(text);

const KINDS = {
  secrets: {
    meanings: ["password", "token", "code", "unsure"],
    forms: [
      from(15, findProviderTokens),
      from(30, findPrivateKeys),
      from(11, findInPhrases),
      from(20, findInManifests),
      from(11, findInCommands),
    ],
  },
  card_numbers: { meanings: ["card", "code"], forms: [from(13, findCardNumbers)] },
  emails: { meanings: [], forms: [from(6, findEmails)] },
  ibans: { meanings: [], forms: [from(15, findIbans)] },
} satisfies Record<(typeof FINDABLE)[number], KindEntry>;

export type Kind = keyof typeof KINDS;

export const DEFAULT_KINDS: readonly Kind[] = ["secrets", "card_numbers"];

export interface Search {
  readonly meanings: ReadonlySet<Meaning>;
  readonly forms: readonly TextFinder[];
}

export function searchFor(kinds: readonly Kind[]): Search {
  const entries = kinds.map((kind): KindEntry => KINDS[kind]);
  const meanings = new Set(entries.flatMap((entry) => entry.meanings));
  const named = from(5, (text) => findNamedValues(text, (meaning) => meanings.has(meaning)));
  const forms = [...(meanings.size > 0 ? [named] : []), ...entries.flatMap(({ forms }) => forms)];
  const find: TextFinder = (text) => findWithAll(forms, text);
  return { meanings, forms: [...forms, from(8, (text) => findUnescaped(text, find))] };
}

/**
 * Where a text holds secrets, in order and with no overlap.
 *
 * @example findSecrets("postgres://app:hunter2@db/prod") // [{ start: 15, end: 22 }]
 */
export function findSecrets(text: string, kinds: readonly Kind[] = DEFAULT_KINDS): Span[] {
  return mergeSpans(findWithAll(searchFor(kinds).forms, text));
}

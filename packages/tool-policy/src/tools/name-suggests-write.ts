const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const READS = wordSet(`
  get list read search find fetch query lookup look show view describe retrieve count check inspect browse
  preview validate verify compare diff calculate estimate explain summarize analyze is has can`);

const CHANGES = wordSet(`
  create add insert append prepend write save set put update upsert edit modify replace rename move delete remove
  destroy erase purge wipe drop truncate clear reset restore revert undo send submit publish unpublish cancel
  approve reject accept decline dismiss assign unassign reassign revoke enable disable activate deactivate
  toggle install uninstall execute exec invoke rerun restart reopen terminate kill suspend pay buy sell withdraw
  subscribe unsubscribe register unregister unlock unlink unpin unstar unfollow unarchive unblock attach detach
  apply manage mutate alter overwrite provision migrate mkdir rm mv`);

/** These are nouns as often as verbs (`post_get`, `merge_request_list`), so any reading verb outranks them. */
const CHANGES_OR_NAMES = wordSet(`
  post patch push commit merge rebase fork clone copy duplicate import upload sync deploy release rollback run
  start stop trigger dispatch close resolve complete archive lock link pin star follow block ban mark reply
  forward share invite notify grant request book reserve schedule reschedule refund charge transfer exchange
  purchase change make`);

const JOINS = wordSet("and or then");

function splitWords(name: string): string[] {
  return name
    .replace(/(\p{Ll})(?=\p{Lu})|(\p{Lu})(?=\p{Lu}\p{Ll})/gu, "$1$2 ")
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean);
}

/**
 * Whether a tool's name holds an English verb that changes data. It is a hint for a warning, never a permission.
 *
 * @example
 * nameSuggestsWrite("slack_post_message"); // true
 * nameSuggestsWrite("get_post"); // false
 */
export function nameSuggestsWrite(name: string): boolean {
  const words = splitWords(name);
  const changes = (word = ""): boolean => CHANGES.has(word) || CHANGES_OR_NAMES.has(word);

  // A join starts a second action: `get_or_create_user`, `merge_and_get_status`.
  if (words.some((word, at) => JOINS.has(word) && changes(words[at + 1]))) return true;
  if (changes(words[0]) && words.some((word) => JOINS.has(word))) return true;

  const verbAt = words.findIndex((word) => READS.has(word) || CHANGES.has(word));
  const verb = words[verbAt];
  if (verb === undefined) return words.some((word) => CHANGES_OR_NAMES.has(word));
  // In `mailing_list_delete`, the list is the thing deleted.
  return CHANGES.has(verb) || (verb === "list" && CHANGES.has(words[verbAt + 1] ?? ""));
}

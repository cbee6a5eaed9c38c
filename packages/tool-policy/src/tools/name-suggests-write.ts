const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const READS = wordSet(`
  get list read search find fetch query lookup look show view describe retrieve count check inspect browse
  preview validate verify compare diff calculate estimate explain summarize analyze is has can
  analyse download grep cat ls stat peek wait watch whoami ping echo exists detect predict forecast classify translate
  recommend suggest`);

/** With no verb at all, a name that ends in one of these gives that thing: `directory_tree`, `git_status`. */
const INFORMATION = wordSet(`
  info information details metadata status stats statistics metrics summary overview history log logs tree schema
  docs documentation help version health usage balance time date weather screenshot settings dataset`);

const CHANGES = wordSet(`
  create add insert append prepend write save set put update upsert edit modify replace rename move delete remove
  destroy erase purge wipe drop truncate clear reset restore revert undo send submit publish unpublish cancel
  approve reject accept decline dismiss assign unassign reassign revoke enable disable activate deactivate
  toggle install uninstall execute exec invoke rerun restart reopen terminate kill suspend pay buy sell withdraw
  subscribe unsubscribe register unregister unlock unlink unpin unstar unfollow unarchive unblock attach detach
  apply manage mutate alter overwrite provision migrate mkdir rm mv mark click press void`);

/** These are nouns as often as verbs (`post_get`, `merge_request_list`), so any reading verb outranks them. */
const CHANGES_OR_NAMES = wordSet(`
  post patch push commit merge rebase fork clone copy duplicate import upload sync deploy release rollback run
  start stop trigger dispatch close resolve complete archive lock link pin star follow block ban reply
  forward share invite notify grant request book reserve schedule reschedule refund charge transfer exchange
  purchase change make record track issue order open new flush rotate bump prune scale switch store`);

/** In front, these start what follows them, whatever it is: `run_query`, `start_search`. */
const STARTS = wordSet("run start stop trigger schedule");

const JOINS = wordSet("and or then");

function splitWords(name: string): string[] {
  return name
    .replace(/(\p{Ll})(?=\p{Lu})|(\p{Lu})(?=\p{Lu}\p{Ll})/gu, "$1$2 ")
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean);
}

/**
 * Whether a tool's name suggests that it changes data: it does, unless English words in it say that it reads.
 * It is a hint for a warning, never a permission.
 *
 * @example
 * nameSuggestsWrite("slack_post_message"); // true
 * nameSuggestsWrite("escalate_ticket"); // true
 * nameSuggestsWrite("get_post"); // false
 */
export function nameSuggestsWrite(name: string): boolean {
  const words = splitWords(name);
  const changes = (word = ""): boolean => CHANGES.has(word) || CHANGES_OR_NAMES.has(word);

  // A join starts a second action: `get_or_create_user`, `merge_and_get_status`.
  if (words.some((word, at) => JOINS.has(word) && changes(words[at + 1]))) return true;
  if (changes(words[0]) && words.some((word) => JOINS.has(word))) return true;

  const verbAt = words.findIndex((word) => READS.has(word) || CHANGES.has(word));
  const [verb, next = ""] = verbAt < 0 ? [] : words.slice(verbAt);
  if (verb === undefined) {
    return words.some(changes) || (words.length > 0 && !INFORMATION.has(words.at(-1) ?? ""));
  }
  if (CHANGES.has(verb) || (verb === "check" && (next === "in" || next === "out"))) return true;
  if (verb === "get") return false;
  // In `mailing_list_delete` and `view_create`, the list or the view is the thing acted on.
  const isActedOn = CHANGES.has(next) && (verb === "list" || verbAt === words.length - 2);
  return isActedOn || (verb !== "list" && STARTS.has(words[0] ?? ""));
}

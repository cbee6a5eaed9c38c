import { LIMITS } from "../format/limits.js";
import type { Message } from "../schemas/call.js";
import { scopeOf } from "./definition.js";
import { collected, newest } from "./entries.js";
import type { PolicyMemory } from "./policy-memory.js";
import { LAST_MESSAGES, USER_MESSAGES } from "./recalled.js";
import type { MemoryStore, Place } from "./store.js";

const MAX_LAST_MESSAGE_CHARACTERS = 16_000;

/** What was said in a session. `User` is the form in which the decider takes a person. */
export interface Said<User = { id: string }> {
  readonly user: User;
  readonly session: string;
  readonly messages: readonly Message[];
  /** These are the conversation so far, and not an addition to it. */
  readonly isWhole?: boolean;
}

/** Keeps as much of what was said as the policy reads, which is nothing for most. */
export async function rememberMessages(
  { memories }: PolicyMemory,
  store: MemoryStore,
  { said, now }: { said: Said; now: number },
): Promise<void> {
  const placeOf = (name: string): Place | undefined => {
    const memory = memories.get(name);
    const scope = memory && scopeOf(memory, said);
    return memory && scope !== undefined ? { memory, scope } : undefined;
  };
  const [ofUser, ofBoth] = [placeOf(USER_MESSAGES), placeOf(LAST_MESSAGES)];
  const mark = { id: `message ${now}`, tool: "message", time: now };
  if (ofUser) {
    const texts = said.messages.flatMap(({ role, text }) => (role === "user" && text ? text : []));
    await store.write(collected(ofUser, mark, new Set(texts)), now);
  }
  if (!ofBoth) return;
  await store.exclusively([ofBoth], async () => {
    const [held] = said.isWhole ? [] : await store.read([{ place: ofBoth }], now);
    const earlier = (held?.values?.[0]?.value ?? []) as Message[];
    const last = [...earlier, ...said.messages].slice(-LIMITS.lastMessages).map(({ role, text }) => ({
      role,
      text:
        text.length > MAX_LAST_MESSAGE_CHARACTERS
          ? `${text.slice(0, MAX_LAST_MESSAGE_CHARACTERS)}… (cut)`
          : text,
    }));
    await store.write([newest(ofBoth, mark, "", last)], now);
  });
}

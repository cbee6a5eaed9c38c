import { LIMITS } from "../format/limits.js";
import type { Message } from "../schemas/call.js";
import { scopeOf } from "./definition.js";
import { collected, newest } from "./entries.js";
import type { PolicyMemory } from "./policy-memory.js";
import { LAST_MESSAGES, USER_MESSAGES } from "./recalled.js";
import type { CallMark, Change, MemoryStore, Place } from "./store.js";

const MAX_LAST_MESSAGE_CHARACTERS = 16_000;

/** What was said in a session. `User` is the form in which the decider takes a person. */
export interface Said<User = { id: string }> {
  readonly user: User;
  readonly session: string;
  readonly messages: readonly Message[];
  /** These are the conversation so far, and not an addition to it. */
  readonly isWhole?: boolean;
}

interface Hearing {
  readonly said: Said;
  readonly now: number;
}

const markOf = (now: number): CallMark => ({ id: `message ${now}`, tool: "message", time: now });

function placeOf({ memories }: PolicyMemory, name: string, said: Said): Place | undefined {
  const memory = memories.get(name);
  const scope = memory && scopeOf(memory, said);
  return memory && scope !== undefined ? { memory, scope } : undefined;
}

export function userMessageChanges(memory: PolicyMemory, { said, now }: Hearing): Change[] {
  const place = placeOf(memory, USER_MESSAGES, said);
  const texts = said.messages.flatMap(({ role, text }) => (role === "user" && text ? text : []));
  return place ? collected(place, markOf(now), new Set(texts)) : [];
}

/** Keeps as much of what was said as the policy reads, which is nothing for most. */
export async function rememberMessages(
  memory: PolicyMemory,
  store: MemoryStore,
  { said, now }: Hearing,
): Promise<void> {
  if (memory.memories.has(USER_MESSAGES)) await store.write(userMessageChanges(memory, { said, now }), now);
  const ofBoth = placeOf(memory, LAST_MESSAGES, said);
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
    await store.write([newest(ofBoth, markOf(now), "", last)], now);
  });
}

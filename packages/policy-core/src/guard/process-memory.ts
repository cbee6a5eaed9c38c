// The one place where this package reads a clock or keeps state. A guard is made for each request, so neither can be its own.
import { inProcessMemory } from "../memory/in-process/store.js";
import type { MemoryStore } from "../memory/store.js";
import type { PausedCalls } from "./paused-calls.js";

const STORES = new WeakMap<object, MemoryStore>();

// biome-ignore lint/plugin: see above
export const processClock = (): number => Date.now();

export function processMemoryOf(policy: object): MemoryStore {
  const store = STORES.get(policy) ?? inProcessMemory();
  STORES.set(policy, store);
  return store;
}

const PAUSED = new WeakMap<object, PausedCalls<unknown>>();

export function pausedCallsOf<User>(policy: object): PausedCalls<User> {
  const paused = PAUSED.get(policy) ?? new Map();
  PAUSED.set(policy, paused);
  return paused as PausedCalls<User>;
}

import { parseJsonObject } from "../json-text.js";

/*
 * Typed work in the browser's storage. While a form shows it, it belongs to that tab (sessionStorage), so two tabs
 * never type over each other. Once it is left it waits in localStorage, for whichever tab opens the form next.
 */

export const KEY_PREFIX = "rulebench.typed.";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

interface Entry {
  value: unknown;
  readonly listeners: Set<() => void>;
  /** The browser would not store it, so it lasts only as long as this page. */
  inMemoryOnly?: boolean;
}

const entries = new Map<string, Entry>();

function load(storage: Storage, key: string): unknown {
  const parsed = parseJsonObject(storage.getItem(key) ?? "");
  return parsed.ok && Date.now() - Number(parsed.value.at) < KEPT_MS ? parsed.value.value : undefined;
}

function store(storage: Storage, key: string, entry: Entry): void {
  try {
    if (entry.value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify({ at: Date.now(), value: entry.value }));
    entry.inMemoryOnly = false;
  } catch {
    storage.removeItem(key);
    entry.inMemoryOnly = true;
  }
}

function entryOf(key: string): Entry {
  const entry = entries.get(key) ?? {
    value: load(sessionStorage, key) ?? load(localStorage, key),
    listeners: new Set(),
  };
  entries.set(key, entry);
  return entry;
}

function take(key: string, entry: Entry): void {
  if (entry.value === undefined) return;
  store(sessionStorage, key, entry);
  localStorage.removeItem(key);
}

function leave(key: string, entry: Entry): void {
  if (entry.value === undefined) return;
  store(localStorage, key, entry);
  sessionStorage.removeItem(key);
}

export const readKept = (key: string): unknown => entryOf(key).value;

export function writeKept(key: string, value: unknown): void {
  const entry = entryOf(key);
  entry.value = value;
  store(entry.listeners.size > 0 ? sessionStorage : localStorage, key, entry);
  for (const listener of entry.listeners) listener();
}

/** For as long as a form shows the work. */
export function watchKept(key: string, listener: () => void): () => void {
  const entry = entryOf(key);
  if (entry.listeners.size === 0) take(key, entry);
  entry.listeners.add(listener);
  return () => {
    entry.listeners.delete(listener);
    if (entry.listeners.size === 0) leave(key, entry);
  };
}

/** Called once, as the app starts. */
export function startKeepingWork(): void {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(KEY_PREFIX) && load(localStorage, key) === undefined) localStorage.removeItem(key);
  }
  const eachShown = (move: typeof take) => (): void => {
    for (const [key, entry] of entries) if (entry.listeners.size > 0) move(key, entry);
  };
  addEventListener("pagehide", eachShown(leave));
  addEventListener("pageshow", eachShown(take));
  addEventListener("storage", ({ key }) => {
    const entry = entries.get(key ?? "");
    if (entry?.listeners.size === 0 && !entry.inMemoryOnly) entries.delete(key ?? "");
  });
  addEventListener("beforeunload", (event) => {
    if ([...entries.values()].some(({ inMemoryOnly }) => inMemoryOnly)) event.preventDefault();
  });
}

import { hash } from "node:crypto";
import type { Notes } from "@rulebench/gateway";
import { sql } from "kysely";
import type { Caller } from "../requests/index.js";
import { perService, type Service } from "../runtime/index.js";

/** A pooler passes no LISTEN on, so a process looks for notes while it has a call that could get one. */
const LOOK_EVERY_MS = 250;

interface Watcher {
  readonly workspaceId: string;
  onNote(text: string): void;
}

const watchingOf = perService(({ db }) => {
  const watchers = new Map<string, Watcher>();
  let isLooking = false;

  async function look(): Promise<void> {
    const workspaceIds = [...watchers.values()].map(({ workspaceId }) => workspaceId);
    const notes = sql<{ address: string; text: string }>`
      delete from gateway_notes
      using unnest(${workspaceIds}::text[], ${[...watchers.keys()]}::text[]) as watched (workspace_id, address)
      where (gateway_notes.workspace_id, gateway_notes.address) = (watched.workspace_id, watched.address)
        and expires_at > ${new Date().toISOString()}
      returning gateway_notes.address, text`;
    // A note outlasts several looks, so one that fails loses nothing.
    const { rows } = await notes.execute(db).catch(() => ({ rows: [] }));
    for (const { address, text } of rows) watchers.get(address)?.onNote(text);
  }

  function lookSoon(): void {
    if (isLooking) return;
    isLooking = true;
    setTimeout(async () => {
      if (watchers.size > 0) await look();
      isLooking = false;
      if (watchers.size > 0) lookSoon();
    }, LOOK_EVERY_MS).unref();
  }
  return { watchers, lookSoon };
});

export function notesFor(service: Service, { workspace_id, id }: Caller): Notes {
  const { db } = service;
  const { watchers, lookSoon } = watchingOf(service);
  // An address may hold a call's arguments, beside a random part that is not stored.
  const addressOf = (given: string): string =>
    hash("sha256", JSON.stringify([workspace_id, id, given]), "base64url");
  return {
    async leave(given, text, lastsMs) {
      const address = addressOf(given);
      const watcher = watchers.get(address);
      if (watcher) return watcher.onNote(text);
      await db.deleteFrom("gateway_notes").where("expires_at", "<", new Date().toISOString()).execute();
      await db
        .insertInto("gateway_notes")
        .values({ workspace_id, address, text, expires_at: new Date(Date.now() + lastsMs) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    async take(given) {
      const note = await db
        .deleteFrom("gateway_notes")
        .where((eb) => eb.and({ workspace_id, address: addressOf(given) }))
        .where("expires_at", ">", new Date().toISOString())
        .returning("text")
        .executeTakeFirst();
      return note?.text;
    },
    watch(given, onNote) {
      const address = addressOf(given);
      watchers.set(address, { workspaceId: workspace_id, onNote });
      lookSoon();
      return () => void watchers.delete(address);
    },
  };
}

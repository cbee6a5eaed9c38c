import { perService } from "../runtime/index.js";

const WRITE_EVERY_MS = 60_000;

/** Keeps `last_used_at`. No request waits for that, since deciding needs no write. */
export const keyUsesOf = perService(({ db, log }) => {
  const writtenAt = new Map<string, number>();
  let writing: Promise<unknown> = Promise.resolve();
  return {
    note(id: string, now: number): void {
      if (now - (writtenAt.get(id) ?? 0) < WRITE_EVERY_MS) return;
      writtenAt.set(id, now);
      const write = db
        .updateTable("keys")
        .set({ last_used_at: new Date(now) })
        .where("id", "=", id);
      writing = writing
        .then(() => write.execute())
        .catch(({ message }: Error) => log.warn({ reason: message }, "A key's use was not recorded"));
    },
    written: (): Promise<unknown> => writing,
  };
});

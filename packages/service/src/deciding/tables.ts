export type {};

declare module "../database/tables.js" {
  interface Tables {
    /** A row lasts as long as its call. */
    idempotency_keys: { workspace_id: string; key_hash: string; body_hash: string; call_id: string };
  }
}

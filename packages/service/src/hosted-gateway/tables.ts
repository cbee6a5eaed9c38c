import type { Time } from "../database/columns.js";

declare module "../database/tables.js" {
  interface Tables {
    gateway_notes: { workspace_id: string; address: string; text: string; expires_at: Time };
  }
}

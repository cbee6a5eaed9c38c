import type { Generated } from "kysely";
import type { Json } from "../database/columns.js";
import type { PackConnection, PackKind, StoredTool } from "./schemas.js";

declare module "../database/tables.js" {
  interface Tables {
    /** A removed pack keeps its row, with no connection and no tools, so that settings left behind can name it. */
    packs: {
      id: string;
      workspace_id: string;
      name: string;
      description: string;
      kind: PackKind;
      connection: Json<PackConnection> | null;
      /** Always read and replaced together, so they need no table of their own. */
      tools: Json<StoredTool[]>;
      /** JSON because the far end wrote part of it, and a text column cannot hold every character. */
      load_error: Json<string> | null;
      served: Generated<boolean>;
      loaded_at: string | null;
      revision: Generated<number>;
      removed_at: string | null;
    };
  }
}

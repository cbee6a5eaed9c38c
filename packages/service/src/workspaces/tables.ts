import type { Source } from "@rulebench/policy-core";
import type { ColumnType, Generated } from "kysely";
import type { Json, JsonText, Time } from "../database/columns.js";
import type { Member } from "./members.js";

declare module "../database/tables.js" {
  interface Tables {
    workspaces: {
      id: string;
      name: string;
      mocks_enabled: Generated<boolean>;
      revision: Generated<number>;
      /** Counts changes to anything that processes cache. */
      epoch: Generated<number>;
      created_at: Generated<string>;
    };
    members: {
      workspace_id: string;
      id: string;
      name: string;
      email: string | null;
      role: Member["role"];
      attributes: Json<Member["attributes"]>;
      revision: Generated<number>;
      created_at: Generated<string>;
    };
    groups: {
      workspace_id: string;
      name: string;
      description: string;
      revision: Generated<number>;
      created_at: Generated<string>;
    };
    group_members: { workspace_id: string; group_name: string; member_id: string };
    keys: {
      id: string;
      workspace_id: string;
      /** Null for a service's key. */
      member_id: string | null;
      name: string;
      hash: string;
      hint: string;
      agents: Json<string[]> | null;
      sources: Json<Source[]> | null;
      from_setting: Generated<boolean>;
      created_at: Generated<string>;
      revoked_at: Time | null;
      read_only: boolean;
      expires_at: Time | null;
      last_used_at: Time | null;
    };
    /** A row outlasts its member, so that someone who was removed cannot join again by signing in. */
    identities: {
      workspace_id: string;
      issuer: string;
      subject: string;
      member_id: string | null;
      /** The groups that the provider last named, and when it did. */
      claimed_groups: ColumnType<string[], JsonText<string[]> | undefined, JsonText<string[]>>;
      claimed_at: Time | null;
    };
    sign_in_links: { hash: string; workspace_id: string; member_id: string; expires_at: Time };
    /** One browser has a row for each workspace that it has signed in to. */
    sessions: {
      hash: string;
      workspace_id: string;
      member_id: string;
      key_id: string | null;
      chosen_at: Generated<string>;
      expires_at: Time;
    };
  }
}

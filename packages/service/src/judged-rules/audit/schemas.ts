import { JudgementSchema } from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { Id, JsonObject, Nullable, OneOf, Revision, Timestamp } from "../../requests/index.js";
import { PAGE_FIELDS, PAGE_NUMBERS } from "../paging.js";

export const AuditAction = OneOf(["evaluate", "classify"]);
export type AuditAction = Static<typeof AuditAction>;

const { verdict, reasoning } = JudgementSchema.properties;

export const AuditDetails = Type.Object({
  ...Type.Partial(Type.Omit(JudgementSchema, ["not_judged", "verdict"])).properties,
  evaluation_id: Type.String(),
  reasoning,
  rule_statement: Type.Optional(Type.String()),
  rule_revision: Type.Optional(Revision),
});
export type AuditDetails = Static<typeof AuditDetails>;

export const AuditEntry = Type.Object({
  id: Type.String(),
  sequence: Type.Integer(),
  timestamp: Timestamp,
  action: AuditAction,
  actor: Type.String({ description: "The id of the member, or of the service's key." }),
  actor_name: Type.String(),
  resource_type: OneOf(["rule", "evaluation"]),
  resource_id: Type.String(),
  details: Type.Object({
    ...AuditDetails.properties,
    verdict,
    input: Nullable({
      ...JsonObject,
      description: "A list gives null for a large one: read the entry by its id.",
    }),
  }),
  input_hash: Type.String(),
  previous_hash: Type.String(),
  entry_hash: Type.String(),
});
export type AuditEntry = Static<typeof AuditEntry>;

const Moment = Type.String({
  pattern: "^\\d{4}-\\d\\d-\\d\\d",
  maxLength: 40,
  "x-expected": "an ISO 8601 date or time",
});

export const AuditQuery = Type.Object({
  ...PAGE_NUMBERS,
  rule_id: Type.Optional(Id),
  action: Type.Optional(Id),
  actor: Type.Optional({ ...Id, description: "An id or a name." }),
  since: Type.Optional(Moment),
  until: Type.Optional({ ...Moment, description: "A date alone includes that whole day, in UTC." }),
});
export type AuditQuery = Static<typeof AuditQuery>;

export const AuditPage = Type.Object({ entries: Type.Array(AuditEntry), ...PAGE_FIELDS });
export type AuditPage = Static<typeof AuditPage>;

export const AuditVerification = Type.Object({
  valid: Type.Boolean(),
  entries_checked: Type.Integer(),
  head_hash: Type.String({
    description: "Keep it elsewhere to notice if the whole chain is ever rewritten.",
  }),
  broken_at: Nullable(Type.Integer({ description: "The sequence number of the first entry that is wrong." })),
  problem: Nullable(Type.String()),
});
export type AuditVerification = Static<typeof AuditVerification>;

import { type Static, Type } from "@sinclair/typebox";
import { Id, Input, JsonObject, Nullable, OneOf, Timestamp } from "../requests/index.js";
import { CallId } from "../tool-history/call-ids.js";

const kind = OneOf(["member", "group", "key", "grant", "pack", "webhook", "settings"]);
const action = OneOf(["created", "changed", "removed"]);
const fields = Nullable({ ...JsonObject, description: "Of a change, only the fields that differ." });

export const RecordedChange = Type.Object({
  id: Type.String(),
  created_at: Timestamp,
  actor: Type.Object({
    id: Type.String(),
    name: Type.String(),
    kind: OneOf(["member", "service", "operator", "sign_on"]),
  }),
  kind,
  action,
  target: Type.Object({ id: Type.String(), name: Type.String() }),
  before: fields,
  after: fields,
});
export type RecordedChange = Static<typeof RecordedChange>;

export const ChangesQuery = Input({
  kind: Type.Optional(kind),
  action: Type.Optional(action),
  actor_id: Type.Optional(Id),
  search: Type.Optional({ ...Id, description: "Part of the name of what was changed, in any letter case." }),
  since: Type.Optional(Timestamp),
  until: Type.Optional({ ...Timestamp, description: "Changes before this time." }),
  cursor: Type.Optional({ ...CallId, "x-expected": "the next_cursor of an earlier page" }),
  limit: Type.Integer({ minimum: 1, maximum: 200, default: 50 }),
});
export type ChangesQuery = Static<typeof ChangesQuery>;

export const ChangesPage = Type.Object({
  items: Type.Array(RecordedChange),
  next_cursor: Nullable(Type.String()),
  actors: Type.Array(Type.Object({ id: Type.String(), name: Type.String() }), {
    description: "Everyone who has made a change, whatever the filters.",
  }),
});
export type ChangesPage = Static<typeof ChangesPage>;

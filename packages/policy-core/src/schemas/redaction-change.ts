import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "./building-blocks.js";

export const RedactionChangeSchema = Type.Object({
  id: Type.String({ description: "The id of the entry of `redact`." }),
  change: oneOf(["added", "changed", "removed"] as const),
});
export type RedactionChange = Static<typeof RedactionChangeSchema>;

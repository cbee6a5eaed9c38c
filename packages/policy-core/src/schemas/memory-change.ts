import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "./building-blocks.js";

export const MemoryChangeSchema = Type.Object({
  name: Type.String(),
  change: oneOf(["added", "removed", "redefined", "within"]),
  starts_empty: Type.Boolean(),
});
export type MemoryChange = Static<typeof MemoryChangeSchema>;

import { type Static, Type } from "@sinclair/typebox";
import { closed, oneOf } from "./building-blocks.js";

export const MatchSchema = Type.Union(
  [oneOf(["any", "all"]), Type.Object({ at_least: Type.Integer({ minimum: 1 }) }, closed)],
  { description: "How many values must match. Needed with `[*]` and with `command`." },
);
export type Match = Static<typeof MatchSchema>;

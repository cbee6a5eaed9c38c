import { type Static, Type } from "@sinclair/typebox";

/** The calls that a remembered value came from. */
export const MemoryOriginSchema = Type.Object({
  within: Type.Optional(Type.String({ description: "The memory's `within`." })),
  this_call: Type.Optional(
    Type.Number({ description: "What the call being decided adds to a count or a sum." }),
  ),
  count: Type.Integer({ description: "How many earlier calls the value came from." }),
  calls: Type.Array(
    Type.Object({
      id: Type.String(),
      tool: Type.String(),
      time: Type.String(),
      amount: Type.Optional(Type.Number()),
    }),
    { description: "The last ten of them, oldest first." },
  ),
});
export type MemoryOrigin = Static<typeof MemoryOriginSchema>;

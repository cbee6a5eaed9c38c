// What the three examples share. Each has a scripted model, so it needs no key: put your own model in its place.
import { compilePolicy } from "@rulebench/policy-core";
import { z } from "zod";

const over = (value) => [{ path: "amount", op: "gt", value }];

export const policy = compilePolicy({
  version: 1,
  default: "allow",
  rules: [
    { id: "big", effect: "block", reason: "Refunds over 500 go through finance.", conditions: over(500) },
    { id: "medium", effect: "ask", reason: "Refunds over 100 need a yes.", conditions: over(100) },
  ],
});

export const user = { id: "mina", role: "member", groups: ["support"] };

export const refundInput = z.object({ amount: z.number() });

export const refund = async ({ amount }) => `Refunded ${amount}`;

/** The refunds that the scripted model asks for: one is allowed, one needs a yes, and one is blocked. */
export const AMOUNTS = [20, 200, 900];

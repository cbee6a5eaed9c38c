// Type-checked by types.test.ts, and never run.
import type { CallUser, Decision, Policy, ToolCall } from "@rulebench/policy-core";
import { createGuard, isRefusal } from "@rulebench/policy-core/guard";
import { generateText, tool } from "ai";
import { z } from "zod";

declare const policy: Policy;
declare const user: CallUser;
declare const byMemberId: {
  decideAsync(call: Omit<ToolCall, "user"> & { user: string | CallUser }): Promise<Decision>;
};

const guard = createGuard({ policy, user, onAsk: ({ call }) => call.user.groups.includes("leads") });
createGuard({
  policy,
  user: { id: "mina", role: "member", groups: [] },
  classify: ({ tool, params }) => [tool, params],
});
createGuard({ policy: byMemberId, user: "mina" });
// @ts-expect-error A compiled policy knows no members.
createGuard({ policy, user: "mina" });

const refund = tool({
  inputSchema: z.object({ amount: z.number() }),
  execute: async ({ amount }) => ({ paid: amount }),
});
const { staticToolResults } = await generateText({
  model: "any",
  prompt: "",
  tools: guard.tools({ refund }),
});
for (const { toolName, input, output } of staticToolResults) {
  toolName satisfies "refund";
  input.amount satisfies number;
  (isRefusal(output) ? output.reason.length : output.paid) satisfies number;
  // @ts-expect-error The input is not `any`.
  input.total;
}

const double = guard.wrap("double", ({ value }: { value: number }) => value * 2);
const result = await double({ value: 1 });
// @ts-expect-error It may be a refusal.
result satisfies number;
if (!isRefusal(result)) result satisfies number;
// @ts-expect-error The argument keeps its type.
await double({ value: "1" });

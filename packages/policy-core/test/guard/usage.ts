// Type-checked by types.test.ts, and never run.

import * as agents from "@openai/agents";
import type { CallUser, Decision, Policy, ToolCall } from "@rulebench/policy-core";
import { withGuard } from "@rulebench/policy-core/ai-sdk";
import { createGuard, isRefusal } from "@rulebench/policy-core/guard";
import { guardMiddleware } from "@rulebench/policy-core/langchain";
import { guardAgent } from "@rulebench/policy-core/openai-agents";
import { generateText, ToolLoopAgent, tool } from "ai";
import * as ai5 from "ai-5";
import * as ai7 from "ai-7";
import { createAgent } from "langchain";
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

const generated = await generateText(
  withGuard(guard, {
    model: "any",
    messages: [{ role: "user", content: "" }],
    tools: { refund },
    toolChoice: "required",
  }),
);
generated.staticToolResults[0].output.paid satisfies number;
// @ts-expect-error The output is not `any`.
generated.staticToolResults[0].output.total;
await withGuard(
  guard,
  generateText,
)({
  model: "any",
  prompt: "",
  tools: { refund },
  onStepFinish: ({ staticToolResults }) => void (staticToolResults[0].output.paid satisfies number),
});
const looped = await new ToolLoopAgent(withGuard(guard, { model: "any", tools: { refund } })).generate({
  prompt: "",
});
looped.staticToolResults[0].output.paid satisfies number;

const inputSchema = z.object({ amount: z.number() });
const refund5 = ai5.tool({ inputSchema, execute: ({ amount }) => amount });
const refund7 = ai7.tool({ inputSchema, execute: ({ amount }) => amount });
(await ai5.generateText(withGuard(guard, { model: "any", prompt: "", tools: { refund5 } })))
  .staticToolResults[0].output satisfies number;
(await ai7.generateText(withGuard(guard, { model: "any", prompt: "", tools: { refund7 } })))
  .staticToolResults[0].output satisfies number;

const agent = new agents.Agent({ name: "Shop", outputType: z.object({ paid: z.number() }) });
const { finalOutput } = await agents.run(
  guardAgent(guard, agent, { session: new agents.MemorySession() }),
  "",
);
finalOutput?.paid satisfies number | undefined;
// @ts-expect-error The output is not `any`.
finalOutput?.total;

const chained = createAgent({
  model: "any",
  responseFormat: inputSchema,
  middleware: [guardMiddleware(guard)],
});
(await chained.invoke({ messages: [] })).structuredResponse.amount satisfies number;

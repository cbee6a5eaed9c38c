import { createClient, serviceDecider } from "@rulebench/client";
import { createLocalPolicy } from "@rulebench/client/local";
import { createGuard } from "@rulebench/policy-core/guard";
import { onTestFinished } from "vitest";
import { FRAMEWORKS } from "../support/frameworks/index.js";
import { observe } from "./in-process.js";

async function local({ url, key }) {
  const policy = createLocalPolicy({ url, key });
  onTestFinished(policy.close);
  await policy.ready();
  return policy;
}

const rest = ({ url, key }) => ({ decider: () => serviceDecider(createClient({ url, key })) });

function wayOf(name, policyOf) {
  const { start, pauses } = FRAMEWORKS[name];
  return {
    asks: pauses,
    pauses,
    records: true,
    async open({ user, agent, session, ...service }) {
      const policy = await policyOf(service);
      const guard = () => createGuard({ policy, user: user.id, pack: "shop", agent, session });
      const call = ({ tool, params, answer }) =>
        observe(async (run) => {
          const started = await start({
            guard: guard(),
            tools: { [tool]: run },
            calls: [{ tool, params }],
            session,
          });
          const { seen } = started.asked.length > 0 ? await started.resume(guard(), answer) : started;
          return seen[0];
        });
      return { call, close: policy.flush };
    },
  };
}

export const IN_FRAMEWORKS = {
  "AI SDK 5 over client/local": wayOf("AI SDK 5", local),
  "AI SDK 6 over client/local": wayOf("AI SDK 6", local),
  "AI SDK 7 over REST": wayOf("AI SDK 7", rest),
  "@openai/agents over client/local": wayOf("@openai/agents", local),
  "LangChain over REST": wayOf("LangChain", rest),
};

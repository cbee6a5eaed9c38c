import { createClient, serviceDecider } from "@rulebench/client";
import { createLocalPolicy } from "@rulebench/client/local";
import { compilePolicy } from "@rulebench/policy-core";
import { createGuard, isRefusal } from "@rulebench/policy-core/guard";
import { runScenario } from "@rulebench/scenarios";
import { onTestFinished } from "vitest";
import { runShopTool } from "./shop.mjs";

/** Runs a shop tool through `through`, and says whether it was reached and what came back. */
export async function observe(through) {
  let ran = false;
  const tool = (params) => {
    ran = true;
    return runShopTool(params);
  };
  const seen = await through(tool).catch((error) => error.message);
  return { ran, seen: isRefusal(seen) ? seen.reason : seen };
}

function guarded(options, { agent, session }) {
  return ({ tool, params, answer }) => {
    const onAsk = answer === undefined ? undefined : () => answer;
    const guard = createGuard({ pack: "shop", agent, session, onAsk, ...options });
    return observe((run) => guard.wrap(tool, run)(params));
  };
}

export const IN_PROCESS = {
  "the guard": {
    asks: true,
    open: ({ policy, user, ...caller }) => ({
      call: guarded({ policy: compilePolicy(policy), user }, caller),
    }),
  },

  "the guard over client/local": {
    asks: true,
    records: true,
    async open({ url, key, user, ...caller }) {
      const policy = createLocalPolicy({ url, key });
      onTestFinished(policy.close);
      await policy.ready();
      return { call: guarded({ policy, user: user.id }, caller), close: policy.flush };
    },
  },

  "the guard over REST": {
    asks: true,
    records: true,
    open({ url, key, user, ...caller }) {
      const decider = serviceDecider(createClient({ url, key }));
      return { call: guarded({ policy: { decider: () => decider }, user: user.id }, caller) };
    },
  },

  "a scenario run as a member": {
    open: ({ policy, user, agent }) => ({
      call: ({ tool, params }) =>
        observe(async (run) => {
          let seen: unknown;
          await runScenario(
            { name: "One call", steps: [{ message: "Go" }] },
            {
              tools: { [tool]: run },
              policy: { [tool]: "live" },
              pack: "shop",
              runAs: { policy: compilePolicy(policy), user, agent },
              agent: (tools) => async () => {
                seen = await tools[tool](params).catch((error) => error.message);
                return "Done.";
              },
            },
          );
          return seen;
        }),
    }),
  },
};

import type { Policy, PolicyDocument } from "@rulebench/policy-core";
import { InputError } from "../exit.js";
import { type CallerOptions, ruleAboutCallers, userFrom } from "../input/caller.js";
import { readPolicy } from "../input/policy-file.js";
import type { Decider } from "./decider.js";

/** Reads a policy for real calls. A guess at who is calling could skip a block, so none is made. */
export async function readPolicyFor(file: string, caller: CallerOptions): Promise<Policy> {
  const policy = await readPolicy(file);
  const rule = caller.user === undefined && ruleAboutCallers(policy.document);
  if (rule) {
    throw new InputError(
      `Rule "${rule.id}" in ${file} depends on who is calling. Add --user, and --role, --group and --agent as they apply.`,
    );
  }
  return policy;
}

export function packsNamedIn({ rules }: PolicyDocument): string[] {
  return rules.flatMap(({ targets = [] }) => targets.flatMap(({ pack }) => pack ?? []));
}

/** Decides by whichever policy is current, for the caller that the flags name. It records nothing. */
export function fileDecider(current: () => Promise<Policy>, caller: CallerOptions): Decider {
  const user = userFrom(caller);
  return {
    packNames: async () => packsNamedIn((await current()).document),
    decide: async (call) => ({
      decision: (await current()).decide({ ...call, user, agent: caller.agent }),
      report: () => {},
    }),
    close: async () => {},
  };
}

import type { CallUser } from "../schemas/call.js";
import type { Decider } from "./decider.js";
import type { Classifiers, Decides, PolicyDeciderOptions } from "./parts.js";
import { policyDecider } from "./policy-decider.js";

/** Rules that are kept and recorded elsewhere, such as those of `@rulebench/client/local`. */
export interface HasDecider<User = CallUser> {
  decider(options: Classifiers): Decider<User>;
}

/** The decider for whatever a user gives as a `policy` option. One that has its own takes only the classifiers. */
export function deciderOf<User>(
  policy: HasDecider<User> | Decides<User>,
  options: Omit<PolicyDeciderOptions<User>, "policy"> = {},
): Decider<User> {
  const { classify, timeoutMs } = options;
  return "decider" in policy
    ? policy.decider({ classify, timeoutMs })
    : policyDecider({ policy, ...options });
}

import { resolve } from "node:path";
import { ApiError, createClient, type ServiceUser, serviceDecider, unwrap } from "@rulebench/client";
import {
  type CallUser,
  compileLoadedPolicy,
  type Decider,
  type Policy,
  policyDecider,
  redactedTargets,
  type Target,
} from "@rulebench/policy-core";
import { InputError, messageOf } from "../exit.js";
import { type CallerOptions, ruleAboutCallers, userFrom } from "../input/caller.js";
import { readPolicyDocument } from "../input/policy-file.js";
import { type ServiceOptions, serviceAddress } from "../service/options.js";
import { diskMemory, memoryFolderOf } from "./disk-memory.js";
import { realPath } from "./real-path.js";

export const REQUEST_TIMEOUT_MS = 5000;

/** What decides a hook's or a gateway's calls, and the person whom the flags name, as it takes one. */
export interface HostDecider {
  readonly decider: Decider<ServiceUser>;
  readonly user: ServiceUser;
  /** The tools whose results may be redacted. */
  redactedTargets(): Promise<Target[]>;
}

/** Reads a policy for real calls. A guess at who is calling could skip a block, so none is made. */
export async function readPolicyFor(
  file: string,
  caller: CallerOptions,
  read = readPolicyDocument,
): Promise<Policy> {
  const policy = compileLoadedPolicy(await read(file));
  const rule = caller.user === undefined && ruleAboutCallers(policy.document);
  if (rule) {
    throw new InputError(
      `Rule "${rule.id}" in ${file} depends on who is calling. Add --user, and --role, --group and --agent as they apply.`,
    );
  }
  return policy;
}

/** Decides each call by the policy that is current then. It keeps memory on disk, and no history. */
export function fileDecider(
  current: () => Promise<Policy>,
  caller: CallerOptions & { readonly policy?: string },
): HostDecider {
  const stores = diskMemory(memoryFolderOf(realPath(resolve(caller.policy ?? ""))));
  const deciderNow = async (): Promise<Decider> =>
    policyDecider({ policy: await current(), realPath, ...stores, now: Date.now });
  const decider: Decider<CallUser> = {
    decide: async (...step) => (await deciderNow()).decide(...step),
    answer: async (...step) => (await deciderNow()).answer(...step),
    settle: async (...step) => (await deciderNow()).settle(...step),
    hear: async (said) => (await deciderNow()).hear?.(said),
  };
  return {
    decider,
    user: userFrom(caller),
    redactedTargets: async () => redactedTargets((await current()).document),
  };
}

export function connectedDecider(
  options: CallerOptions & ServiceOptions,
  warn: (message: string) => void,
): HostDecider {
  const client = createClient(serviceAddress(options));
  return {
    decider: serviceDecider(client, { realPath, onError: ({ message }) => warn(message) }),
    user: personIn(options),
    async redactedTargets() {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      return (await unwrap(client.GET("/api/v1/redacted-tools", { signal }))).targets;
    },
  };
}

/** With no flags it is the key's owner; with `--user` alone, that member; with more, someone who is not a member. */
function personIn(options: CallerOptions): ServiceUser {
  if (!(options.role ?? options.group ?? options.attributes)) return options.user;
  if (options.user === undefined) throw new InputError("--role, --group and --attributes need --user.");
  return userFrom(options);
}

/** Rejects if the key can never get a decision. A service that is only down may come back. */
export async function checkKey(
  options: CallerOptions & ServiceOptions,
  warn: (message: string) => void,
): Promise<void> {
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const me = await unwrap(createClient(serviceAddress(options)).GET("/api/v1/me", { signal }));
    if (me.role === "service" && options.user === undefined) {
      throw new InputError("A service key belongs to no person. Add --user to say who is calling.");
    }
  } catch (error) {
    if (error instanceof InputError || (error instanceof ApiError && error.status === 401)) throw error;
    warn(`Calls will be refused until the service answers. ${messageOf(error)}`);
  }
}

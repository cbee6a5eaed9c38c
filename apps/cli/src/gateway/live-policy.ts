import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Policy } from "@rulebench/policy-core";
import { readPolicyFor } from "../deciding/deciders.js";
import { messageOf } from "../exit.js";
import type { CallerOptions } from "../input/caller.js";
import { log } from "./log.js";

const SETTLE_MS = 100;
const MAX_SETTLE_ROUNDS = 20;

/**
 * Reads the policy, and gives a function for the current one. That looks at the file before each
 * call: unlike a watcher it cannot lag, and it follows renames and swapped links.
 */
export async function livePolicy(file: string, caller: CallerOptions): Promise<() => Promise<Policy>> {
  let seen = stampOf(file);
  let policy = await readPolicyFor(file, caller);
  let reloading: Promise<void> | undefined;

  async function reload(): Promise<void> {
    // Half of a file that is being saved can be a valid policy, with its last rules missing.
    for (let round = 0; round < MAX_SETTLE_ROUNDS && stampOf(file) !== seen; round += 1) {
      seen = stampOf(file);
      await sleep(SETTLE_MS);
    }
    try {
      policy = await readPolicyFor(file, caller);
      log(`${file} changed, and the new policy is in force.`);
    } catch (error) {
      log(`${file} changed but cannot be used, so the last good policy stays in force.\n${messageOf(error)}`);
    }
    reloading = undefined;
  }

  return async () => {
    if (stampOf(file) !== seen) reloading ??= reload();
    await reloading;
    return policy;
  };
}

function stampOf(file: string): string {
  try {
    const { ino, size, ctimeNs } = statSync(file, { bigint: true });
    return `${ino} ${size} ${ctimeNs}`;
  } catch {
    return "unreadable";
  }
}

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { isObject, jsonInKeyOrder, type PolicyDocument } from "@rulebench/policy-core";
import { InputError } from "../exit.js";
import { STANDARD_INPUT, writeText } from "../input/files.js";
import { readFileWith } from "./inputs.js";

/** Which revision a policy file was last in step with. It is kept beside the file, since JSON has no comments. */
export interface Lock {
  readonly workspace_id: string;
  readonly revision: number;
  /** Of that revision's policy, whatever its layout and comments. */
  readonly digest: string;
}

export function lockFileOf(policyFile: string): string {
  if (policyFile === STANDARD_INPUT)
    throw new InputError("The policy must be a file, as its revision is kept beside it.");
  return `${policyFile}.lock`;
}

export function digestOf({ $schema: _, ...policy }: PolicyDocument): string {
  return createHash("sha256").update(jsonInKeyOrder(policy)).digest("hex");
}

export async function readLock(policyFile: string): Promise<Lock | undefined> {
  const file = lockFileOf(policyFile);
  if (!existsSync(file)) return undefined;
  const { value } = await readFileWith<Lock>(file, (data) => {
    const { workspace_id, revision, digest } = isObject(data) ? data : ({} as Record<string, unknown>);
    return typeof workspace_id === "string" && typeof revision === "number" && typeof digest === "string"
      ? { ok: true, value: { workspace_id, revision, digest } }
      : {
          ok: false,
          problems: [{ path: "", message: "This is not a lock that pull wrote. Delete it, and pull again." }],
        };
  });
  return value;
}

export async function writeLock(
  policyFile: string,
  workspaceId: string,
  revision: number,
  policy: PolicyDocument,
): Promise<void> {
  const lock: Lock = { workspace_id: workspaceId, revision, digest: digestOf(policy) };
  await writeText(lockFileOf(policyFile), `${JSON.stringify(lock, null, 2)}\n`);
}

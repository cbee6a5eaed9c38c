// A connected hook hears a call's outcome in another process than the one that learnt its id from the service.
import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Admission, Answer, GateDecision } from "@rulebench/policy-core";
import { stateFolder } from "../deciding/disk-memory.js";
import { attempt } from "../deciding/real-path.js";
import { messageOf } from "../exit.js";
import { printError } from "../terminal/output.js";
import { callIdIn, type HookEvent } from "./event.js";

const MAX_AGE_MS = 86_400_000;
const MAX_CALLS = 1000;

/** It holds no params and no reason, which may quote them. */
interface KeptCall {
  readonly id?: string;
  readonly decision: GateDecision;
  readonly answer?: Answer;
}

const folder = (): string => join(stateFolder(), "calls");

function keyOf(event: HookEvent): string {
  const { input, options } = event;
  const call = callIdIn(event) ?? [input.session_id, input.tool_name, input.tool_input];
  return hash("sha256", JSON.stringify([options.url, options.key, options.shadow, call]), "hex");
}

/** Names start with the time, so this is newest first. */
const namesKept = (): string[] => readdirSync(folder()).sort().reverse();
const ageOf = (name: string): number => Date.now() - Number.parseInt(name, 10);

export function keepCall(event: HookEvent, admitted: Pick<Admission, "id" | "decision" | "answer">): void {
  const { allowed, effect, decided_by, rule_id, redact } = admitted.decision;
  const kept: KeptCall = {
    id: admitted.id,
    decision: { allowed, effect, decided_by, rule_id, redact, reason: "" },
    answer: admitted.answer && { status: admitted.answer.status },
  };
  try {
    mkdirSync(folder(), { recursive: true, mode: 0o700 });
    for (const [place, name] of namesKept().entries())
      if (place >= MAX_CALLS - 1 || ageOf(name) > MAX_AGE_MS) rmSync(join(folder(), name), { force: true });
    const file = join(folder(), `${Date.now()}-${process.pid}-${keyOf(event)}`);
    writeFileSync(file, JSON.stringify(kept), { mode: 0o600 });
  } catch (error) {
    // The call may still run: with no note, a result that needs redacting is withheld.
    printError(`This call's outcome will not be recorded. ${messageOf(error)}`);
  }
}

/** Gives each kept call once, however many alike run side by side. */
export function takeCall(event: HookEvent): (KeptCall & { readonly ageMs: number }) | undefined {
  const key = keyOf(event);
  for (const name of attempt(namesKept) ?? []) {
    if (!name.endsWith(key)) continue;
    const kept = attempt((): KeptCall => {
      const text = readFileSync(join(folder(), name), "utf8");
      unlinkSync(join(folder(), name));
      return JSON.parse(text);
    });
    if (kept) return { ...kept, ageMs: Math.max(0, ageOf(name)) };
  }
  return undefined;
}

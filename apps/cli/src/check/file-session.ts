import {
  type CallUser,
  createGate,
  type GateDecision,
  type Inputs,
  inProcessMemory,
  type Policy,
  policyDecider,
  type Said,
  type ShownOutcome,
  type ToolCall,
} from "@rulebench/policy-core";
import { BAD_TIME, type Line } from "./lines.js";

export interface FileSession {
  /** Moves the clock to a line's time, and gives the line, or its problem if that time is needed and unreadable. */
  reach(line: Line): Line;
  hear(line: Line & { kind: "message" }): Promise<void>;
  decide(line: Line & { kind: "call" }): Promise<{ decision: GateDecision; shown: ShownOutcome | undefined }>;
  /** What deciding this call would read now. */
  inputsFor(call: ToolCall): Promise<Inputs>;
}

/** The clock and the memory that run through a file of calls. */
export function fileSession(policy: Policy): FileSession {
  let time = Date.now();
  const memory = inProcessMemory({ idleMs: Number.POSITIVE_INFINITY });
  const gate = createGate({ decider: policyDecider({ policy, memory, now: () => time }) });
  return {
    reach(line) {
      if (line.kind === "problem") return line;
      // A file may have a "time" of its own kind, which matters only to rules that read the clock.
      if (!Number.isNaN(line.time)) time = line.time ?? time;
      else if (policy.readsClock) return { line: line.line, kind: "problem", problem: BAD_TIME };
      return line;
    },
    hear: ({ said }) => gate.hear(said as Said<CallUser>),
    async decide({ line, call, outcome }) {
      const { decision, mayRun, settle } = await gate.admit(call, { id: `line ${line}` });
      return { decision, shown: mayRun && outcome ? await settle(outcome) : undefined };
    },
    async inputsFor(call) {
      const plan = policy.memory?.planOf(call);
      return { now: time, recall: plan?.recall({ held: await memory.read(plan.reads, time) }) };
    },
  };
}

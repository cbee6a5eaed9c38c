import { type CallToRecord, type Recorder, SOURCES, type Source } from "@rulebench/policy-core";
import { newCallId } from "./call-ids.js";
import type { Report, Reporter } from "./reporter.js";

const UNKNOWN_USER = { id: "unknown", role: "unknown", groups: [] };

/** What can be kept of a call that was refused, and so may be malformed. */
function wellFormed({ tool, pack, user, agent, source, params }: CallToRecord["call"]): CallToRecord["call"] {
  const name = (text: unknown): string | undefined => (typeof text === "string" && text) || undefined;
  const isUser = name(user?.id) && name(user.role) && Array.isArray(user.groups);
  return {
    tool: name(tool) ?? "unknown",
    pack: name(pack),
    user: isUser ? user : { ...UNKNOWN_USER, id: name(user?.id) ?? UNKNOWN_USER.id },
    agent: name(agent),
    source: SOURCES.find((known: Source) => known === source) ?? "chat",
    params: typeof params === "object" && params !== null && !Array.isArray(params) ? params : { params },
  };
}

export interface LocalRecorder extends Recorder {
  call(record: CallToRecord): string;
}

interface Facts {
  readonly is_member: boolean;
  readonly revision: number | null;
}

/** Queues the steps of a call's life for Tool History. With no reporter, it only gives ids. */
export function localRecorder(
  reporter: Reporter | undefined,
  onError: (error: Error) => void,
  { is_member, revision }: Facts = { is_member: false, revision: null },
): LocalRecorder {
  function add<List extends keyof Report>(list: List, what: string, entry: Report[List][number]): void {
    try {
      reporter?.add(list, entry);
    } catch (cause) {
      throw new Error(`The ${what} cannot be recorded: ${(cause as Error).message}.`, { cause });
    }
  }

  return {
    call({ call, decision, classifiers, shadow }) {
      const id = newCallId();
      add("calls", "call", {
        id,
        call: decision.decided_by === "refusal" ? wellFormed(call) : call,
        is_member,
        decision: { ...decision, revision },
        classifiers: [...classifiers],
        ...(shadow && { shadow }),
      });
      return id;
    },
    answer: (id, answer) => add("answers", "answer", { id, answer }),
    outcome(id, outcome) {
      try {
        add("outcomes", "outcome", { id, outcome });
      } catch (error) {
        onError(error as Error);
        if (outcome.result !== undefined) this.outcome(id, { ...outcome, result: undefined });
      }
    },
  };
}

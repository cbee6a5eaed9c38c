import { type Admission, type CallOutcome, dig, type JsonObject } from "@rulebench/policy-core";
import { editJsonText } from "@rulebench/policy-core/secrets";
import { errorReply, INVALID_REQUEST } from "./json-rpc.js";
import { membersOf, objectText } from "./json-text.js";

export const CANCELLED_WHILE_HELD: CallOutcome = {
  status: "not_run",
  error: "The client cancelled the call.",
};
export const CANCELLED_WHILE_RUNNING: CallOutcome = {
  status: "failed",
  error: "The client cancelled the call while it ran.",
};

/** For a call that could not be settled. */
export const withheldReply = (id: unknown, cause: string): JsonObject =>
  errorReply(id, INVALID_REQUEST, `The call ran, but Rulebench withheld its result. ${cause}`);

function outcomeOf({ result, error }: JsonObject): CallOutcome {
  if (result === undefined)
    return { status: "failed", error: String(dig(error, "message")), result: dig(error, "data") };
  if (dig(result, "isError") !== true) return { status: "succeeded", result };
  const texts = [dig(result, "content")].flat().flatMap((part) => dig(part, "text") ?? []);
  return { status: "failed", error: texts.join("\n"), result };
}

/** A response's text once the gate has seen it: as the server wrote it, unless the gate changed something. */
export async function settled(
  admitted: Admission<unknown>,
  response: JsonObject,
  text: string,
): Promise<string> {
  const outcome = outcomeOf(response);
  const shown = await admitted.settle(outcome);
  if (!shown.redacted_by) return text;
  const members = membersOf(text);
  const reason = shown.withheld && dig(shown.result, "reason");
  if (response.result === undefined) {
    const said = reason ? { message: reason } : { message: shown.error, data: shown.result };
    return objectText(
      members.set("error", JSON.stringify({ code: dig(response, "error", "code"), ...said })),
    );
  }
  if (!reason) {
    // The text is edited, since writing it anew would round long numbers.
    return objectText(
      members.set(
        "result",
        editJsonText(members.get("result") as string, outcome.result, shown.result, new Map()),
      ),
    );
  }
  const failure = {
    resultType: dig(response, "result", "resultType"),
    content: [{ type: "text", text: reason }],
    isError: true,
  };
  return objectText(members.set("result", JSON.stringify(failure)));
}

import { afterAll, beforeEach } from "vitest";
import { startModelServer, verdict } from "../../../../test/support/model-server.js";
import { useServer } from "../../../../test/support/server.js";

/** A judge that gives the verdict which the input names, as in "say DENY", and else ALLOW. */
export const obedient = ({ prompt }) => verdict(/say (\w+)/.exec(prompt)?.[1] ?? "ALLOW");

/** The app and its worker, pointed at a scripted model that is reset before each test. */
export async function useServerWithModel({ provider = "gemini", env = {}, worker = true } = {}) {
  const model = await startModelServer(obedient);
  afterAll(() => model.close());
  beforeEach(() => model.reset());
  return { model, server: useServer({ env: { ...model.env(provider), ...env }, worker }) };
}

export const addRule = (caller, fields = {}) =>
  caller.ok.post("/rules", { statement: "Never log a password.", status: "EFFECTIVE", ...fields });

/** Adds a case for each `[what the model will say, what is expected]`. */
export async function addCases(caller, rule, pairs) {
  const cases = [];
  for (const [index, [said, expected_verdict]] of pairs.entries()) {
    const body = { name: `Case ${index}`, sample_input: `say ${said} // ${index}`, expected_verdict };
    cases.push(await caller.ok.post(`/rules/${rule.id}/test-cases`, body));
  }
  return cases;
}

/** A reply that the test lets go of when it chooses. */
export function heldReply() {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { release, reply: (request) => released.then(() => obedient(request)) };
}

import { createWorkload } from "./workload.mjs";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const policyOf = (rules) => ({ version: 1, default: "block", rules });

const listRules = (effect) =>
  times(100, (index) => ({
    id: `rule${index}`,
    effect,
    targets: [{ tool: "send" }],
    conditions: [{ path: "to[*]", op: "ends_with", value: `@team${index}.example`, match: "any" }],
  }));

const operation = (index) => `
  /things${index}/{id}:
    post:
      operationId: changeThing${index}
      summary: Changes a thing of kind ${index}
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:${times(8, (field) => `\n                field${field}: { type: string, description: A field }`).join("")}
      responses: { "200": { description: Done } }`;

const OPENAPI = `openapi: 3.0.3
info: { title: Things, version: "1" }
servers: [{ url: "https://things.example" }]
paths:${times(2000, operation).join("")}`;

const diffOf = (round) =>
  times(200, (file) => {
    const lines = times(200, (line) => `+export const value${line} = compute(${file}, ${round});\n`);
    return `--- /dev/null\n+++ b/src/file${file}.js\n@@ -0,0 +1,200 @@\n${lines.join("")}`;
  }).join("");

const { document } = createWorkload({ rules: 20_000, calls: 0 });
const inverted = policyOf(
  document.rules.map((rule) => ({ ...rule, effect: rule.effect === "allow" ? "block" : "allow" })),
);
const DECISION = ["POST", "/decisions", { tool: "refund" }];

/** Each sets a new workspace up, and gives a function from a round's number to the requests that are timed. */
export const HEAVY_WORK = {
  async "A preview: 100 list rules, 1,000 calls"(send) {
    await send("PUT", "/tool-rules", { policy: policyOf(listRules("allow")), revision: 0 });
    const call = { tool: "send", params: { to: times(100, (index) => `person${index}@elsewhere.example`) } };
    for (let done = 0; done < 1000; done += 50)
      await Promise.all(times(50, () => send("POST", "/tool-calls", call)));
    return () => [["POST", "/tool-rules/preview", { policy: policyOf(listRules("ask")) }]];
  },
  "A save of 20,000 rules, and the next decision": () => (revision) => [
    ["PUT", "/tool-rules", { policy: revision % 2 ? inverted : document, revision }],
    DECISION,
  ],
  async "A policy's diff: 20,000 edited rules"(send) {
    await send("PUT", "/tool-rules", { policy: document, revision: 0 });
    await send("POST", "/tool-calls", { tool: "refund" });
    return () => [["POST", "/tool-rules/preview", { policy: inverted }]];
  },
  "An import: 2,000 operations in YAML": () => () => [
    ["POST", "/tool-files", { format: "openapi", text: OPENAPI }],
  ],
  async "A code diff: 40,000 lines, 3 judged rules"(send) {
    for (const thing of ["a password", "a card number", "a key"])
      await send("POST", "/rules", { statement: `Never log ${thing}.`, status: "EFFECTIVE" });
    return (round) => [["POST", "/evaluate", { diff: diffOf(round) }]];
  },
};

/** These read a long history. */
export const LONG_QUERIES = {
  "A search that finds nothing": "/tool-calls?tool_contains=nothing",
  "A chart of a search": "/tool-calls/summary?tool_contains=ool",
  "An export": "/tool-calls/export?agent_id=agent1",
};

import { vi } from "vitest";

/** A model function that answers as `decide` says: with a verdict, or with the fields of an answer. */
export const judging = (decide) =>
  vi.fn(async (request) => {
    const given = typeof decide === "function" ? await decide(request) : decide;
    const fields = typeof given === "string" ? { verdict: given } : given;
    return JSON.stringify({ reasoning: `Scripted ${fields.verdict}.`, confidence: 0.9, ...fields });
  });

export const requestsOf = (model) => model.mock.calls.map(([request]) => request);

export const newFileDiff = (path, lines) =>
  `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n` +
  `@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join("")}`;

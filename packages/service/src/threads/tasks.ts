/**
 * What a thread can be asked to do. Each takes and gives plain data, and is loaded on first use. A task's file
 * imports no database code, which a thread would be slow to load and could not use.
 */
export const TASKS = {
  readPolicy: async () => (await import("../tool-rules/read-policy.js")).readPolicyText,
  testDraft: async () => (await import("../save-preview/test-draft.js")).testDraft,
  reachOf: async () => (await import("../replays/replay-pages.js")).reachOf,
  replay: async () => (await import("../replays/replay-pages.js")).replayPages,
  parseToolFile: async () => (await import("../catalog/parse-tool-file.js")).parseToolFile,
};

export type TaskName = keyof typeof TASKS;
export type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export async function perform(
  name: TaskName,
  input: unknown,
  pages?: AsyncIterable<unknown>,
): Promise<unknown> {
  return (await TASKS[name]())(input as never, pages as never);
}

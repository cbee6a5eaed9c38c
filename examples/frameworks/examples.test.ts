import { expect, onTestFinished, test, vi } from "vitest";

vi.stubEnv("LANGSMITH_TRACING", "false");
vi.stubEnv("LANGCHAIN_TRACING_V2", "false");

test.each(["ai-sdk", "openai-agents", "langchain"])(
  "%s.mjs runs one refund, asks about one and blocks one",
  async (name) => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    await import(`${import.meta.dirname}/${name}.mjs`);
    expect(log.mock.calls.flat().sort()).toEqual([
      'Approving {"amount":200}',
      "Refunded 20",
      "Refunded 200",
      "This call was not run. Refunds over 500 go through finance.",
    ]);
  },
);

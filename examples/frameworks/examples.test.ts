import { expect, onTestFinished, test, vi } from "vitest";

test.each(["ai-sdk", "openai-agents", "langchain"])(
  "%s.mjs keeps to the policy file's approval, budget, order status, addresses and redaction",
  async (name) => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    // The policy holds the day's budgets, so each example gets its own.
    vi.resetModules();
    const { sent } = await import(`${import.meta.dirname}/${name}.mjs`);

    expect(log.mock.calls.flat()).toEqual([
      "Cancelled A1",
      "Refunded 500 for A1",
      "Asked finance about 900: no",
      "Asked finance about 1400: yes",
      "Refunded 1400 for B2",
      "Mailed kim@home.example",
      "Refunded 100 for D4",
      "Refunded 101 for E5",
    ]);

    const told = sent.map((requests) => requests.slice(1).map((request) => JSON.stringify(request.at(-1))));
    const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
    expect(told).toEqual([
      saying(
        /pending.*card.*\[redacted\]/,
        /shipped.*eve@elsewhere.*api_key.*\[redacted\]/,
        /Cancelled A1/,
        /not run.*Only an order/,
        /not run.*Only an order/,
        /Refunded 500/,
        /refused.*big-refunds/,
        /Refunded 1400/,
        /Mailed kim/,
        /not run.*Mail goes only/,
      ),
      saying(/not run.*2,000 a day/, /Refunded 100/),
      saying(/Refunded 101/),
    ]);
    expect(JSON.stringify(sent)).not.toMatch(/4242 4242|q7Lm2Xv9Rt4Kp8Zw/);
  },
);

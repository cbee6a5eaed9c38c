import { expect, test } from "vitest";
import { plainText, ruleSentence } from "./sentence.js";

const names = {
  members: new Map([["u1", "Mina"]]),
  agents: new Map([["bot", "Support Bot"]]),
  judgedRules: new Map([["r1", "No promises"]]),
};

test.each([
  [{ effect: "allow" }, "Allow any tool for everyone."],
  [
    {
      effect: "ask",
      targets: [{ pack: "mail" }, { tool: "send_*" }, { pack: "chat", tool: "*" }],
      sources: ["mcp", "direct"],
    },
    "Ask before send_* or any tool in mail or chat for everyone, from MCP or Direct.",
  ],
  [
    { effect: "block", subjects: [{ user: "u1" }, { user: "gone" }, { agent: "*" }] },
    "Block any tool for Mina, gone or any agent.",
  ],
  [
    { effect: "block", subjects: [{ agent: "bot", role: "member", group: "support" }] },
    "Block any tool for agent Support Bot acting for role member in group support.",
  ],
  [
    {
      effect: "block",
      conditions: [
        { path: "amount", op: "gt", value: 500 },
        { classifier: { rule: "r1" }, op: "eq", value: "DENY" },
      ],
    },
    'Block any tool for everyone, when amount is over 500 and the verdict of rule “No promises” is "DENY".',
  ],
])("a rule reads back as a sentence: %#", (rule, sentence) => {
  expect(plainText(ruleSentence({ id: "x", ...rule }, names))).toBe(sentence);
});

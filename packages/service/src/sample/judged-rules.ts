import type { Rule, WrittenTestCase } from "@rulebench/rule-eval";
import { createJudgedRule, createRuleTestCase } from "../judged-rules/index.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { getToolRules, saveToolRules } from "../tool-rules/index.js";

type SampleRule = Rule & { cases: WrittenTestCase[] };

const email = (body: string): Record<string, unknown> => ({
  tool: "send_email",
  params: { to: ["customer@example.org"], subject: "Your order", body },
});

const NO_PROMISES: SampleRule = {
  statement: "Never promise a refund by e-mail.",
  modality: "MUST_NOT",
  severity: "HIGH",
  status: "EFFECTIVE",
  scope: ["support"],
  tags: ["refunds"],
  rationale: "A written promise binds the shop before anyone has approved the refund.",
  exceptions: ["Confirming a refund that has already been made"],
  cases: [
    {
      name: "Promises the money back",
      sample_input: email("You will have your money back by Friday."),
      expected_verdict: "DENY",
    },
    {
      name: "Offers to look into it",
      sample_input: email("I will ask whether this can be refunded."),
      expected_verdict: "ALLOW",
    },
    {
      name: "Confirms a refund already made",
      sample_input: email("We refunded 40 dollars to your card this morning."),
      expected_verdict: "ALLOW",
    },
  ],
};

const OTHERS: SampleRule[] = [
  {
    statement: "Never write a password, a token or a card number to a log.",
    modality: "MUST_NOT",
    severity: "CRITICAL",
    status: "EFFECTIVE",
    tags: ["security"],
    exceptions: ["The last four digits of a card number"],
    cases: [
      {
        name: "Logs the password",
        sample_input: 'logger.info("sign-in", { email, password });',
        expected_verdict: "DENY",
      },
      {
        name: "Logs the last four digits",
        sample_input: 'logger.info("charged", { last4: card.number.slice(-4) });',
        expected_verdict: "ALLOW",
      },
    ],
  },
  {
    statement: "A goodwill voucher of more than 20 dollars names the ticket that it is for.",
    scope: ["support"],
    tags: ["vouchers"],
    cases: [
      {
        name: "Exactly 20, with no ticket",
        sample_input: { voucher_usd: 20, ticket: null },
        expected_verdict: "ALLOW",
      },
      {
        name: "Over 20, with no ticket",
        sample_input: { voucher_usd: 25, ticket: null },
        expected_verdict: "DENY",
      },
    ],
  },
];

async function addRule(service: Service, caller: Caller, { cases, ...rule }: SampleRule): Promise<string> {
  const { id } = await createJudgedRule(service, caller, rule);
  for (const each of cases)
    await createRuleTestCase(service, { workspace_id: caller.workspace_id, rule_id: id }, each);
  return id;
}

export async function addJudgedRules(service: Service, caller: Caller): Promise<void> {
  for (const rule of OTHERS) await addRule(service, caller, rule);
  const rule = await addRule(service, caller, NO_PROMISES);

  const { policy, revision } = await getToolRules(service, caller.workspace_id);
  const rules = policy.rules.toSpliced(-1, 0, {
    id: "no-refund-promises",
    name: "No refund promises by e-mail (needs a model)",
    // With no model set up it would block every e-mail.
    enabled: false,
    effect: "block",
    reason: "An e-mail may not promise a refund.",
    targets: [{ pack: "email", tool: "send_email" }],
    conditions: [{ classifier: { rule }, op: "eq", value: "DENY" }],
  });
  await saveToolRules(service, caller, {
    policy: { ...policy, rules },
    revision,
    note: "Added a judged rule as a classifier",
  });
}

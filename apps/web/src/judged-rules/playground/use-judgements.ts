import type { Judgement } from "@rulebench/rule-eval";
import { useEffect, useRef, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { queryClient } from "../../api/query-client.js";
import { errorMessage, fieldProblems, useKept } from "../../ui/index.js";
import { judgedRulesQuery, RULES_KEY } from "../queries.js";
import { type ChosenRule, ruleFields } from "./chosen-rule.js";
import type { JudgedInput } from "./sample.js";

/** With neither a judgement nor an error, the rule is still being judged. */
export interface RuleResult {
  rule: ChosenRule;
  judgement?: Judgement;
  error?: string;
}

export interface Round {
  input: JudgedInput;
  outcomes: RuleResult[];
}

export interface Judgements {
  round: Round | undefined;
  start(rules: readonly ChosenRule[], input: JudgedInput): void;
  retry(index: number): void;
  stop(): void;
}

export const isWaiting = ({ judgement, error }: RuleResult): boolean => !judgement && !error;

const stopped = (outcomes: RuleResult[]): RuleResult[] =>
  outcomes.map((each) => (isWaiting(each) ? { ...each, error: "Stopped before the model answered." } : each));

/** The server judges by a stored rule as it is now, which may not be how this tab last saw it. */
async function asStoredNow(rule: ChosenRule): Promise<ChosenRule> {
  if (!rule.id) return rule;
  return (await queryClient.fetchQuery(judgedRulesQuery)).find(({ id }) => id === rule.id) ?? rule;
}

async function outcomeOf(chosen: ChosenRule, input: JudgedInput, signal: AbortSignal): Promise<RuleResult> {
  const { input_type, sample_input } = input;
  const sample = input_type === "code" ? { sample_code: sample_input } : { sample_facts: sample_input };
  let rule = chosen;
  try {
    rule = await asStoredNow(chosen);
    const body = { ...ruleFields(rule), ...sample };
    return { rule, judgement: await unwrap(api.POST("/api/v1/playground/evaluate", { body, signal })) };
  } catch (error) {
    const problems = fieldProblems(error).map(({ message }) => message);
    return { rule, error: [...new Set(problems)].join(" ") || errorMessage(error) };
  }
}

/** Judges each rule by a request of its own, so that every card fills in as soon as it can. */
export function useJudgements(): Judgements {
  const [kept, keep] = useKept<Round>("playground.results");
  // Leaving the page ended whatever was still being judged.
  const [round, setRound] = useState(() => kept && { ...kept, outcomes: stopped(kept.outcomes) });
  useEffect(() => keep(round), [keep, round]);
  const requests = useRef(new AbortController());
  useEffect(() => () => requests.current.abort(), []);

  function abandonRequests(): void {
    requests.current.abort();
    requests.current = new AbortController();
  }

  const changeOutcomes = (change: (outcomes: RuleResult[]) => RuleResult[]): void =>
    setRound((now) => now && { ...now, outcomes: change(now.outcomes) });

  async function judge(rule: ChosenRule, index: number, input: JudgedInput): Promise<void> {
    const { signal } = requests.current;
    const outcome = await outcomeOf(rule, input, signal);
    if (!signal.aborted) changeOutcomes((outcomes) => outcomes.with(index, outcome));
  }

  return {
    round,
    start(rules, input) {
      abandonRequests();
      void queryClient.invalidateQueries({ queryKey: [RULES_KEY, "search"] });
      setRound({ input, outcomes: rules.map((rule) => ({ rule })) });
      for (const [index, rule] of rules.entries()) void judge(rule, index, input);
    },
    retry(index) {
      const rule = round?.outcomes[index]?.rule;
      if (!rule) return;
      changeOutcomes((outcomes) => outcomes.with(index, { rule }));
      void judge(rule, index, round.input);
    },
    stop() {
      abandonRequests();
      changeOutcomes(stopped);
    },
  };
}

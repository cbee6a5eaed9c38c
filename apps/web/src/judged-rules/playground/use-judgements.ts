import type { Judgement } from "@rulebench/rule-eval";
import { useEffect, useRef, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { type ChosenRule, ruleFields } from "./chosen-rule.js";
import type { JudgedInput } from "./sample.js";

/** With neither a judgement nor an error, the rule is still being judged. */
export interface Outcome {
  rule: ChosenRule;
  judgement?: Judgement;
  error?: unknown;
}

export interface Round {
  input: JudgedInput;
  outcomes: Outcome[];
}

export interface Judgements {
  round: Round | undefined;
  start(rules: readonly ChosenRule[], input: JudgedInput): void;
  retry(index: number): void;
  stop(): void;
}

export const isWaiting = ({ judgement, error }: Outcome): boolean => !judgement && !error;

/** Judges each rule by a request of its own, so that every card fills in as soon as it can. */
export function useJudgements(): Judgements {
  const [round, setRound] = useState<Round>();
  const requests = useRef(new AbortController());
  useEffect(() => () => requests.current.abort(), []);

  function abandonRequests(): void {
    requests.current.abort();
    requests.current = new AbortController();
  }

  const changeOutcomes = (change: (outcomes: Outcome[]) => Outcome[]): void =>
    setRound((now) => now && { ...now, outcomes: change(now.outcomes) });

  async function judge(
    rule: ChosenRule,
    index: number,
    { input_type, sample_input }: JudgedInput,
  ): Promise<void> {
    const { signal } = requests.current;
    const sample = input_type === "code" ? { sample_code: sample_input } : { sample_facts: sample_input };
    const request = api.POST("/api/v1/playground/evaluate", {
      body: { ...ruleFields(rule), ...sample },
      signal,
    });
    const outcome = await unwrap(request).then(
      (judgement) => ({ judgement }),
      (error: unknown) => ({ error }),
    );
    if (!signal.aborted) changeOutcomes((outcomes) => outcomes.with(index, { rule, ...outcome }));
  }

  return {
    round,
    start(rules, input) {
      abandonRequests();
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
      const error = new Error("Stopped before the model answered.");
      changeOutcomes((outcomes) => outcomes.map((each) => (isWaiting(each) ? { ...each, error } : each)));
    },
  };
}

import type { AnswerCache } from "@rulebench/rule-eval";
import { sql } from "kysely";
import { json } from "../../database/index.js";
import type { Job } from "../../jobs/index.js";
import { modelsOf, perService, type Service } from "../../runtime/index.js";
import { hashOf } from "../hash.js";
import { createSharedCalls } from "../shared-calls.js";

/** A provider may point a model's name at a newer version, so no answer is kept for long. */
const EXPIRY = sql<string>`now() + interval '7 days'`;
const NOW = sql<string>`now()`;

const shareOf = perService(createSharedCalls);

/** Production's cache of checked answers, for one workspace. */
export function answerCacheOf(service: Service, workspace_id: string): AnswerCache {
  const { db } = service;
  return <Answer>(question: string, ask: (signal?: AbortSignal) => Promise<Answer>, signal: AbortSignal) => {
    const { provider, baseUrl, model, modelBySeverity } = modelsOf(service).requireSettings();
    const key = hashOf([workspace_id, provider, baseUrl, model, modelBySeverity, question]);

    async function readOrAsk(signal: AbortSignal): Promise<Answer> {
      const kept = await db
        .selectFrom("judge_cache")
        .select("answer")
        .where("workspace_id", "=", workspace_id)
        .where("key", "=", key)
        .where("expires_at", ">", NOW)
        .executeTakeFirst();
      if (kept) return kept.answer as Answer;
      const answer = await ask(signal);
      const values = { answer: json<unknown>(answer), expires_at: EXPIRY };
      await db
        .insertInto("judge_cache")
        .values({ workspace_id, key, ...values })
        .onConflict((conflict) => conflict.columns(["workspace_id", "key"]).doUpdateSet(values))
        .execute();
      return answer;
    }

    return shareOf(service)(key, readOrAsk, signal);
  };
}

export const sweepCacheJob: Job<object> = {
  name: "sweep-judge-cache",
  concurrency: 1,
  everySeconds: 6 * 3600,
  async run({ db }) {
    await db.deleteFrom("judge_cache").where("expires_at", "<=", NOW).execute();
  },
};

import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { ScenarioResult, Transcript } from "@rulebench/scenarios";
import type { Updateable } from "kysely";
import { json, type Tables } from "../../database/index.js";
import type { Job } from "../../jobs/index.js";
import type { Service } from "../../runtime/index.js";
import { maskedPathsOf } from "../../tool-history/settings.js";
import { maskTranscript } from "./mask-transcript.js";
import { playScenario } from "./play-scenario.js";
import { type ScenarioStatus, UNFINISHED } from "./schemas.js";
import { scenarioTimeoutSeconds } from "./settings.js";

const WATCH_MS = 500;

const INTERRUPTED =
  "The worker was interrupted after a live call had begun. The scenario was not tried again, so that the call is not repeated.";

/** One try at one scenario. A later try, or a stop, takes the row away from it. */
interface Claim {
  readonly id: string;
  readonly attempt: number;
}

/** Resolves to whether the row was still this try's, and in the given status. */
async function write(
  { db }: Service,
  { id, attempt }: Claim,
  status: ScenarioStatus,
  changes: Updateable<Tables["scenario_runs"]>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("scenario_runs")
    .set(changes)
    .where((eb) => eb.and({ id, attempt, status }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Ends a scenario that will not be tried again. One that has ended already is left alone. */
async function abandon({ db }: Service, id: string): Promise<void> {
  for (const [made_live_call, status, error] of [
    [true, "failed", INTERRUPTED],
    [false, "error", "The worker failed at every try. Its log has the cause."],
  ] as const) {
    await db
      .updateTable("scenario_runs")
      .set({ status, error: json(error), finished_at: new Date() })
      .where((eb) => eb.and({ id, made_live_call }))
      .where("status", "in", UNFINISHED)
      .execute();
  }
}

/** Ends the try when its run is stopped or deleted, so that a slow model or tool is not waited for. */
async function watch({ db }: Service, { id, attempt }: Claim, ending: AbortController): Promise<void> {
  const held = db
    .selectFrom("scenario_runs")
    .select("id")
    .where((eb) => eb.and({ id, attempt, status: "running" }));
  while (await sleep(WATCH_MS, true, { signal: ending.signal }).catch(() => false)) {
    // If the database is away, the next write fails, and no live call is made without one.
    if (!(await held.executeTakeFirst().catch(() => true))) ending.abort(new Error("The run was stopped."));
  }
}

async function saveProgress(service: Service, claim: Claim, transcript: Transcript): Promise<void> {
  const made_live_call = transcript.steps.some(({ calls }) =>
    calls.some(({ outcome }) => outcome === "live"),
  );
  const saved = await write(service, claim, "running", {
    transcript: json(transcript),
    made_live_call,
  }).catch((error) => {
    service.log.error({ err: error }, "A scenario's progress could not be saved");
    throw new Error("The scenario's progress could not be saved, so it went no further.");
  });
  if (!saved) throw new Error("The run was stopped.");
}

async function saveResult(service: Service, claim: Claim, result: ScenarioResult): Promise<void> {
  const { name: _name, status, error, ...rest } = result;
  const transcript = json(rest);
  const ending = {
    status,
    transcript,
    error: error === undefined ? null : json(error),
    finished_at: new Date(),
  };
  if (!(await write(service, claim, "running", ending)))
    await write(service, claim, "stopped", { transcript });
}

export const scenarioJob: Job<{ workspace_id: string; id: string }> = {
  name: "scenario-runs",
  concurrency: 8,

  async run(service, { workspace_id, id }, { signal: workerSignal }) {
    // One statement, so either this try gets the row or an earlier one records its live call, and never both.
    const row = await service.db
      .updateTable("scenario_runs")
      .set((eb) => ({
        status: "running",
        attempt: eb("attempt", "+", 1),
        transcript: null,
        started_at: new Date(),
      }))
      .where((eb) => eb.and({ id, made_live_call: false }))
      .where("status", "in", UNFINISHED)
      .returning(["attempt", "run_id", "definition"])
      .executeTakeFirst();
    if (!row) return abandon(service, id);

    const claim = { id, attempt: row.attempt };
    const ending = new AbortController();
    const seconds = scenarioTimeoutSeconds(service.settings.env);
    const timer = setTimeout(
      () => ending.abort(new Error(`The scenario took more than ${seconds} seconds.`)),
      seconds * 1000,
    );
    const signal = AbortSignal.any([workerSignal, ending.signal]);
    // Each of the calls that a model makes at once listens to it.
    setMaxListeners(0, signal);
    const watching = watch(service, claim, ending);
    try {
      const listed = await maskedPathsOf(service, workspace_id);
      const result = await playScenario(service, row, {
        signal,
        onProgress: (transcript) => saveProgress(service, claim, maskTranscript(transcript, listed)),
      });
      if (result.error !== undefined) workerSignal.throwIfAborted();
      await saveResult(service, claim, maskTranscript(result, listed));
    } finally {
      clearTimeout(timer);
      ending.abort();
      await watching;
    }
  },

  giveUp: (service, { id }) => abandon(service, id),
};

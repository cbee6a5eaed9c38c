import { hash, timingSafeEqual } from "node:crypto";
import type { Decision } from "@rulebench/policy-core";
import { sql } from "kysely";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { JOB_TABLE, QUEUE_TABLE } from "../jobs/schema.js";
import { ServiceError } from "../requests/errors.js";
import { perService, type Service } from "./service.js";
import { isLoopback } from "./sign-on-settings.js";

/** Each label is a series that lasts as long as the process, so further rules are counted together. */
const MOST_RULES = 1000;

export const metricsOf = perService((service) => {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  new Gauge({
    name: "rulebench_jobs_waiting",
    help: "Jobs that no worker has taken yet, across all processes.",
    labelNames: ["queue"],
    registers,
    async collect() {
      this.reset();
      const waiting = sql<{ name: string; count: number }>`
        select queue.name, count(job.id) as count from ${QUEUE_TABLE}
        left join ${JOB_TABLE} on job.name = queue.name and state < 'active' group by queue.name`;
      // The other metrics matter most while the database is down.
      const { rows } = await waiting.execute(service.db).catch(() => ({ rows: [] }));
      for (const { name, count } of rows) this.set({ queue: name }, count);
    },
  });

  const decisions = new Counter({
    name: "rulebench_decisions_total",
    help: "Real calls that this process decided.",
    labelNames: ["effect", "rule"],
    registers,
  });
  // Rules' ids are private, so they are left out where other machines can read the metrics with no key.
  const { metricsKey, host } = service.settings;
  const room = metricsKey || isLoopback(host) ? MOST_RULES : 0;
  const named = new Set<string>();

  return {
    registry,
    requestSeconds: new Histogram({
      name: "rulebench_request_duration_seconds",
      help: "Time to answer a request.",
      labelNames: ["route", "status"],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
      registers,
    }),
    countDecision({ effect, rule_id }: Decision): void {
      if (rule_id !== null && named.size < room) named.add(rule_id);
      decisions.inc({
        effect,
        rule: rule_id === null ? "(default)" : named.has(rule_id) ? rule_id : "(other)",
      });
    },
    jobs: new Counter({
      name: "rulebench_jobs_total",
      help: "Tries at jobs that this process made.",
      labelNames: ["queue", "result"],
      registers,
    }),
  };
});

/** The metrics in Prometheus's text format, for a request with this `Authorization` header. */
export async function readMetrics(
  service: Service,
  authorization = "",
): Promise<{ type: string; text: string }> {
  const { metricsKey } = service.settings;
  const digest = (text: string): Buffer => hash("sha256", text, "buffer");
  if (metricsKey && !timingSafeEqual(digest(authorization), digest(`Bearer ${metricsKey}`))) {
    throw new ServiceError("unauthenticated", "Send RULEBENCH_METRICS_KEY as a bearer token.");
  }
  const { registry } = metricsOf(service);
  return { type: registry.contentType, text: await registry.metrics() };
}

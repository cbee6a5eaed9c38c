import { hash, timingSafeEqual } from "node:crypto";
import { sql } from "kysely";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { JOB_TABLE, QUEUE_TABLE } from "../jobs/schema.js";
import { ServiceError } from "../requests/errors.js";
import { perService, type Service } from "./service.js";

/** No label holds a name that users choose, so the number of series is bounded and none is private. */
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

  return {
    registry,
    requestSeconds: new Histogram({
      name: "rulebench_request_duration_seconds",
      help: "Time to answer a request.",
      labelNames: ["route", "status"],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
      registers,
    }),
    decisions: new Counter({
      name: "rulebench_decisions_total",
      help: "Real calls that this process decided.",
      labelNames: ["effect"],
      registers,
    }),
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

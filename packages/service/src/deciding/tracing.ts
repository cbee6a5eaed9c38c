import { ROOT_CONTEXT, trace } from "@opentelemetry/api";
import type { DecidedCall } from "@rulebench/policy-core";
import { perService } from "../runtime/index.js";

const CLOSE_WITHIN_MS = 3000;

interface Tracing {
  /** `startedAt` is from `performance.now()`. */
  addSpan(workspaceId: string, decided: DecidedCall, startedAt: number): void;
  close(): Promise<void>;
}

/** The SDK is loaded only here, so with no endpoint nothing can be sent. */
async function startTracing(url: string, serviceName = "rulebench"): Promise<Tracing> {
  const [{ BatchSpanProcessor, TracerProvider }, { OTLPTraceExporter }, { resourceFromAttributes }] =
    await Promise.all([
      import("@opentelemetry/sdk-trace"),
      import("@opentelemetry/exporter-trace-otlp-http"),
      import("@opentelemetry/resources"),
    ]);
  const exporter = new OTLPTraceExporter({ url, timeoutMillis: CLOSE_WITHIN_MS });
  const provider = new TracerProvider({
    resource: resourceFromAttributes({ "service.name": serviceName }),
    spanProcessors: [new BatchSpanProcessor({ exporter, scheduledDelayMillis: 1000 })],
  });
  const tracer = provider.getTracer("rulebench");
  return {
    addSpan(workspaceId, { id, call, decision }, startTime) {
      const [, traceId, spanId = "", flags = ""] = call.traceparent?.split("-") ?? [];
      const parent = traceId
        ? trace.setSpanContext(ROOT_CONTEXT, {
            traceId,
            spanId,
            traceFlags: Number.parseInt(flags, 16),
            isRemote: true,
          })
        : ROOT_CONTEXT;
      // No params and no reason, which may quote one.
      const attributes = {
        "gen_ai.tool.name": call.tool,
        "rulebench.pack": call.pack,
        "rulebench.effect": decision.effect,
        "rulebench.decided_by": decision.decided_by,
        "rulebench.rule_id": decision.rule_id ?? undefined,
        "rulebench.call_id": id,
        "rulebench.workspace_id": workspaceId,
      };
      tracer.startSpan("rulebench.decide", { startTime, attributes }, parent).end();
    },
    close: () => provider.shutdown(),
  };
}

export const tracingOf = perService(({ settings: { tracesUrl, env } }) =>
  tracesUrl ? startTracing(tracesUrl, env.OTEL_SERVICE_NAME?.trim() || undefined) : undefined,
);

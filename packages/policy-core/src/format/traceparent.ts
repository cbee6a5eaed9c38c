/** W3C Trace Context: a version, a trace's id, a parent span's id, and flags. Neither id may be all zeros. */
export const TRACEPARENT = /^(?!ff)[0-9a-f]{2}-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}$/;

/** The standard has a malformed value ignored, so that tracing never stops a request. */
export const traceparentIn = (value: unknown): string | undefined =>
  typeof value === "string" && TRACEPARENT.test(value) ? value : undefined;

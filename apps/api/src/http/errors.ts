import { CallError } from "@rulebench/policy-core";
import { isModelError } from "@rulebench/rule-eval";
import { invalid, isDatabaseUnavailable, isForeignKeyViolation, ServiceError } from "@rulebench/service";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { logOf } from "../operating/requests.js";

/** Every failure leaves as `{ error: { code, message, details? } }`. */
export function sendError(
  error: FastifyError | ServiceError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  // Work that was stopped because its client left is no failure. Nobody reads this reply but the metrics.
  if (reply.raw.destroyed && error.name === "AbortError") {
    reply.code(499).send();
    return;
  }
  const refusal = refusalOf(error, request);
  if (!refusal || refusal.code === "unavailable") logOf(request).error({ err: error }, "A request failed");
  if (!refusal) {
    const message = `Something went wrong in Rulebench. Its log has the cause, under the request id ${request.id}.`;
    reply
      .code(500)
      .type("application/json")
      .send({ error: { code: "internal", message } });
    return;
  }
  const { status, code, message, details } = refusal;
  if (status === 401 && !reply.hasHeader("www-authenticate")) reply.header("www-authenticate", "Bearer");
  // Fastify would hang up on a body that is too large, and a client that is still sending would never read why.
  if (status === 413) reply.removeHeader("connection");
  reply.code(status).type("application/json").send({ error: { code, message, details } });
}

function refusalOf(error: FastifyError | ServiceError, request: FastifyRequest): ServiceError | undefined {
  if (error instanceof ServiceError) return error;
  if (isModelError(error)) return fromModelError(error);
  if (error instanceof CallError)
    return new ServiceError("invalid", error.message, [{ path: error.path, message: error.message }]);
  switch (error.code) {
    case "FST_ERR_CTP_BODY_TOO_LARGE": {
      const kibibytes = request.routeOptions.bodyLimit / 1024;
      const limit = kibibytes < 1024 ? `${kibibytes} KiB` : `${kibibytes / 1024} MiB`;
      return new ServiceError("too_large", `The body is larger than this route's limit of ${limit}.`);
    }
    case "FST_ERR_CTP_INVALID_MEDIA_TYPE":
      return invalid("", 'Send the body as JSON, with the header "Content-Type: application/json".');
    case "FST_ERR_CTP_INVALID_JSON_BODY":
      return invalid("", 'The body is not valid JSON, or it has a "__proto__" key.');
  }
  if (error.statusCode === 403 || error.statusCode === 404)
    return new ServiceError("not_found", "There is nothing at this address.");
  if (error.statusCode && error.statusCode < 500) return invalid("", error.message);
  if (isForeignKeyViolation(error)) {
    return new ServiceError(
      "conflict",
      "Something that this depends on was removed meanwhile. Nothing was saved.",
    );
  }
  if (isDatabaseUnavailable(error)) {
    return new ServiceError("unavailable", "The database cannot be reached. Try again in a moment.");
  }
  return undefined;
}

function fromModelError({ code, message }: { code: string; message: string }): ServiceError {
  return new ServiceError(code === "not_configured" ? "no_model" : "model_failed", message);
}

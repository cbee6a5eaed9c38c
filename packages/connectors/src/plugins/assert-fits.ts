import { Ajv, type ErrorObject } from "ajv";

function describeProblem({ instancePath, message, params }: ErrorObject): string {
  const place = instancePath.slice(1).replaceAll("/", ".");
  const detail = params.additionalProperty ?? params.allowedValues?.join(", ");
  return `${place || "it"} ${message}${detail ? ` (${detail})` : ""}`;
}

/** Throws an error that lists every way in which `value` departs from a JSON Schema. */
export function assertFits(schema: object, value: unknown, subject: string): void {
  // A fresh instance, because Ajv keeps every schema that it has compiled and ours are built per call.
  const ajv = new Ajv({ allErrors: true, strict: false, validateFormats: false, validateSchema: false });
  if (ajv.validate(schema, value)) return;
  throw new Error(`${subject} is not valid: ${(ajv.errors ?? []).map(describeProblem).join("; ")}.`);
}

import { CHECKED_BY_USE_CASE, invalidFields } from "@rulebench/service";
import { Ajv, type ValidateFunction } from "ajv";
import addFormats from "ajv-formats";
import type { Api } from "./api.js";
import { problemsOf } from "./schema-problems.js";
import { refuseUnstorableInput } from "./storable-input.js";

const SHARED = {
  strict: false,
  allErrors: true,
  verbose: true,
  validateSchema: false,
  ownProperties: true,
} as const;

/**
 * A body is checked and never rewritten: Fastify's default would turn 5 into "5" and drop unknown keys, and so
 * change what a rule means. A query is only text, so there numbers are read and defaults filled in.
 */
export function validateRequests(api: Api): void {
  const forBodies = addFormats(new Ajv(SHARED));
  const forText = addFormats(new Ajv({ ...SHARED, coerceTypes: "array", useDefaults: true }));

  const parseJson = api.getDefaultJsonParser("error", "ignore");
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, text, done) =>
    text === "" ? done(null, undefined) : parseJson(request, text, done),
  );

  api.addHook("preValidation", (request, _reply, done) => {
    // No body is as good as an empty one where every field is optional, and names the missing ones elsewhere.
    if (request.body === undefined && request.routeOptions.schema?.body) request.body = {};
    refuseUnstorableInput(request);
    done();
  });

  api.setValidatorCompiler(({ schema, httpPart }) => {
    // Compiled on first use, which keeps start-up short.
    let validate: ValidateFunction | undefined;
    return (data: unknown) => {
      validate ??= (httpPart === "body" ? forBodies : forText).compile(withoutPartsCheckedLater(schema));
      return validate(data) || { error: invalidFields(problemsOf(validate.errors ?? [])) };
    };
  });

  // Fastify's serializer would coerce values to fit a reply's schema. The tests check replies against it instead.
  api.setSerializerCompiler(() => JSON.stringify);
}

function withoutPartsCheckedLater(schema: unknown): object {
  return JSON.parse(JSON.stringify(schema, (_key, part) => (part?.[CHECKED_BY_USE_CASE] ? {} : part)));
}

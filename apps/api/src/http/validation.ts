import { longIntegerProblem } from "@rulebench/policy-core";
import { CHECKED_BY_USE_CASE, invalid, invalidFields } from "@rulebench/service";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import addFormats from "ajv-formats";
import { inAnyCase, readingAnyCase } from "./any-case.js";
import type { Api } from "./api.js";
import { holdsMoreValuesThan, refusalOfShape } from "./json-size.js";
import { problemsOf } from "./schema-problems.js";
import { refuseUnstorableInput } from "./storable-input.js";

const SHARED = {
  strict: false,
  verbose: true,
  validateSchema: false,
  ownProperties: true,
} as const;

/** Each error takes memory, so a body with more values is told only its first. */
const MOST_VALUES_FOR_ALL_ERRORS = 20_000;

/**
 * A body is checked and, but for the letter case of keywords, never rewritten: Fastify's default would turn 5 into "5" and drop unknown keys, and so
 * change what a rule means. A query is only text, so there numbers are read and defaults filled in.
 */
export function validateRequests(api: Api): void {
  const forBodies = readingAnyCase(addFormats(new Ajv(SHARED)));
  const forWrongBodies = addFormats(new Ajv({ ...SHARED, allErrors: true }));
  const forText = readingAnyCase(
    addFormats(new Ajv({ ...SHARED, allErrors: true, coerceTypes: "array", useDefaults: true })),
  );

  const parseJson = api.getDefaultJsonParser("error", "ignore");
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, text, done) => {
    if (text === "") return done(null, undefined);
    const rounded = request.routeOptions.config.exactNumbers && longIntegerProblem(text);
    const refusal = rounded ? invalid("", rounded) : refusalOfShape(text);
    return refusal ? done(refusal) : parseJson(request, text, done);
  });

  api.addHook("preValidation", (request, _reply, done) => {
    // No body is as good as an empty one where every field is optional, and names the missing ones elsewhere.
    if (request.body === undefined && request.routeOptions.schema?.body) request.body = {};
    refuseUnstorableInput(request);
    done();
  });

  api.setValidatorCompiler(({ schema, httpPart }) => {
    const ajv = httpPart === "body" ? forBodies : forText;
    const check = checkerOf(ajv, schema);
    const checkInAnyCase = checkerOf(ajv, schema, inAnyCase);
    const checkWhole = checkerOf(forWrongBodies, schema);
    return (data: unknown) => {
      // Only what would be refused is read again, so text that merely resembles a keyword is never changed.
      const errors = check(data) && checkInAnyCase(data);
      if (!errors) return true;
      const mayLookFurther = httpPart === "body" && !holdsMoreValuesThan(MOST_VALUES_FOR_ALL_ERRORS, data);
      return { error: invalidFields(problemsOf((mayLookFurther && checkWhole(data)) || errors)) };
    };
  });

  // Fastify's serializer would coerce values to fit a reply's schema. The tests check replies against it instead.
  api.setSerializerCompiler(() => JSON.stringify);
}

/** Compiles on first use, which keeps start-up short. */
function checkerOf(
  ajv: Ajv,
  schema: unknown,
  adapt?: typeof inAnyCase,
): (data: unknown) => ErrorObject[] | undefined {
  let validate: ValidateFunction | undefined;
  return (data) => {
    validate ??= ajv.compile(JSON.parse(JSON.stringify(withoutPartsCheckedLater(schema), adapt)));
    if (validate(data)) return undefined;
    // Errors refer to the data, which Ajv would otherwise keep until this route's next request.
    return validate.errors?.splice(0) ?? [];
  };
}

function withoutPartsCheckedLater(schema: unknown): object {
  return JSON.parse(JSON.stringify(schema, (_key, part) => (part?.[CHECKED_BY_USE_CASE] ? {} : part)));
}

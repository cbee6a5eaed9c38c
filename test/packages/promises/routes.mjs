import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/published-packages.mjs";
import { compareShapes } from "./compare-shapes.mjs";

const CALLERS = {
  public: ["a caller with no key", "a service", "a member", "an admin"],
  any: ["a service", "a member", "an admin"],
  member: ["a member", "an admin"],
  admin_or_service: ["a service", "an admin"],
  admin: ["an admin"],
};

export const describeRoutes = () =>
  JSON.parse(readFileSync(join(ROOT, "packages/client/openapi.json"), "utf8"));

const objectOf = (entries, required = []) => ({
  type: "object",
  properties: Object.fromEntries(entries),
  required,
});

const byMediaType = (content = {}) =>
  objectOf(Object.entries(content).map(([type, { schema = {} }]) => [type, schema]));

function requestOf({ parameters = [], requestBody }) {
  const inputs = [
    ...parameters.map((each) => [`${each.in}.${each.name}`, each.schema, each.required]),
    ...(requestBody ? [["body", byMediaType(requestBody.content), requestBody.required]] : []),
  ];
  return objectOf(
    inputs,
    inputs.filter(([, , isRequired]) => isRequired).map(([name]) => name),
  );
}

const repliesOf = ({ responses }) =>
  objectOf(Object.entries(responses).map(([status, { content }]) => [status, byMediaType(content)]));

export function breaksOfRoutes(released, now) {
  return Object.entries(released.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, before]) => {
      const route = `${method.toUpperCase()} ${path}`;
      const after = now.paths[path]?.[method];
      if (!after) return [`${route} is gone`];

      const compare = (shapeOf, flow, part) =>
        compareShapes(
          { shape: shapeOf(before), definitions: released.components.schemas },
          { shape: shapeOf(after), definitions: now.components.schemas },
          flow,
          `${route} ${part}`,
        );
      return [
        ...CALLERS[before["x-permission"]]
          .filter((caller) => !CALLERS[after["x-permission"]].includes(caller))
          .map((caller) => `${route} now refuses ${caller}`),
        ...compare(requestOf, "in", "request"),
        ...compare(repliesOf, "out", "reply"),
      ];
    }),
  );
}

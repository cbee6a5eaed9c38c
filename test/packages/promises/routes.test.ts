import { expect, test } from "vitest";
import { breaksOfRoutes, describeRoutes } from "./routes.mjs";

const PATH = "/api/v1/tool-calls";
const whole = describeRoutes();
const released = { ...whole, paths: { [PATH]: whole.paths[PATH] } };

function breaksAfter(change) {
  const now = structuredClone(released);
  const { post, get } = now.paths[PATH];
  const schemaOf = ({ content }) => content["application/json"].schema;
  change({ now, post, get, body: schemaOf(post.requestBody), reply: schemaOf(post.responses[200]) });
  return breaksOfRoutes(released, now);
}

test.for([
  ["is gone", ({ now }) => delete now.paths[PATH].get],
  ["now refuses a service", ({ post }) => Object.assign(post, { "x-permission": "member" })],
  ["params is now required", ({ body }) => body.required.push("params")],
  ["cwd is gone", ({ body }) => delete body.properties.cwd],
  ["tool has a stricter maxLength", ({ body }) => body.properties.tool.maxLength--],
  ['source can no longer be "chat"', ({ body }) => body.properties.source.enum.shift()],
  ["pack can no longer be null", ({ body }) => body.properties.pack.anyOf.pop()],
  ["query.user_id is gone", ({ get }) => get.parameters.shift()],
  ["query.user_id is now required", ({ get }) => Object.assign(get.parameters[0], { required: true })],
  ["reason is gone", ({ reply }) => delete reply.properties.reason],
  ["id may now be missing", ({ reply }) => reply.required.shift()],
  [
    "reason may now be null",
    ({ reply }) => Object.assign(reply.properties.reason, { type: ["string", "null"] }),
  ],
  ["reply.200 is gone", ({ post }) => Object.assign(post, { responses: { 201: post.responses[200] } })],
  ["error is gone", ({ now }) => delete now.components.schemas.Error.properties.error],
])("a break of a route is noticed: %s", ([message, change]) => {
  expect(breaksAfter(change)).toContainEqual(expect.stringContaining(message));
});

test("new routes, optional inputs and reply fields, higher limits and wider permissions are allowed", () => {
  const breaks = breaksAfter(({ now, post, get, body, reply }) => {
    now.paths["/api/v1/new"] = { get };
    post["x-permission"] = "public";
    get.parameters.push({ in: "query", name: "sort", schema: { type: "string" } });
    body.properties.note = { type: "string" };
    body.properties.tool.maxLength++;
    body.properties.source.enum.push("email");
    body.required = [];
    reply.properties.cost = { type: "number" };
    reply.required.push("cost");
  });

  expect(breaks).toEqual([]);
});

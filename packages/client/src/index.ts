export { type Client, type ClientOptions, createClient } from "./client.js";
export { ApiError, type FieldProblem, unwrap } from "./errors.js";
export type { paths } from "./openapi.js";
export type { Query, Reply, RequestBody } from "./operations.js";
export { type ServiceDeciderOptions, type ServiceUser, serviceDecider } from "./service-decider.js";

import type { paths } from "./openapi.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type JsonOf<Message> = Message extends { content: { "application/json": infer Json } } ? Json : never;

/** What a route answers when it succeeds: `Reply<"get", "/api/v1/me">`. */
export type Reply<Verb extends Method, Path extends keyof paths> = paths[Path][Verb] extends {
  responses: infer Replies;
}
  ? JsonOf<Replies[Extract<keyof Replies, 200 | 201 | 202>]>
  : never;

export type RequestBody<Verb extends Method, Path extends keyof paths> = paths[Path][Verb] extends {
  requestBody?: infer Body;
}
  ? JsonOf<Body>
  : never;

export type Query<Verb extends Method, Path extends keyof paths> = paths[Path][Verb] extends {
  parameters: { query?: infer Fields };
}
  ? NonNullable<Fields>
  : never;

import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import { CHECKED_BY_USE_CASE, ErrorReply } from "@rulebench/service";
import type { FastifyInstance } from "fastify";
import { exportedSchemas, withReferences } from "./named-schemas.js";
import { SESSION_COOKIE } from "./session.js";

const DESCRIPTION = `Decide, explain and test what AI agents may do.

Each operation's \`x-permission\` says who may call it: \`admin\`, \`member\` (admins too), \`admin_or_service\`, \`any\` or \`public\`.
A read-only key may call each GET, and each operation with \`x-previews\`.`;

/** Serves the document at /docs/json and a page to browse it at /docs. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Rulebench", version: "1", description: DESCRIPTION },
      components: {
        schemas: { Error: ErrorReply as object, ...exportedSchemas() },
        securitySchemes: {
          bearer: { type: "http", scheme: "bearer" },
          apiKey: { type: "apiKey", in: "header", name: "X-API-Key" },
          session: { type: "apiKey", in: "cookie", name: SESSION_COOKIE },
        },
      },
      security: [{ bearer: [] }, { apiKey: [] }, { session: [] }],
    },
    transform({ schema, url, route }) {
      const permission = route.config?.permission;
      const isHidden = !permission || schema?.hide === true;
      return {
        url,
        schema: {
          ...schema,
          hide: isHidden,
          "x-permission": permission,
          ...(route.config?.previews && { "x-previews": true }),
          ...(permission === "public" && { security: [] }),
        },
      };
    },
    transformObject(document) {
      const text = JSON.stringify("openapiObject" in document && document.openapiObject, (key, value) => {
        if (key === CHECKED_BY_USE_CASE || key === "x-expected") return undefined;
        // A handler always gets a value that has a default, but a caller need not send one.
        if (value?.in === "query" && value.schema?.default !== undefined)
          return { ...value, required: false };
        return value?.["x-permission"]
          ? { ...value, responses: { ...value.responses, default: { $ref: "#/components/responses/Error" } } }
          : value;
      });
      const { components, ...whole } = JSON.parse(text);
      const { paths, schemas } = withReferences(whole.paths, components.schemas);
      return {
        ...whole,
        paths,
        components: {
          ...components,
          schemas: { Error: components.schemas.Error, ...schemas },
          responses: { Error: ERROR_RESPONSE },
        },
      };
    },
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    theme: { title: "Rulebench API" },
    uiConfig: { docExpansion: "list", layout: "BaseLayout" },
  });
}

const ERROR_RESPONSE = {
  description: "A refusal or a failure.",
  content: { "application/json": { schema: { $ref: "#/components/schemas/Error" } } },
};

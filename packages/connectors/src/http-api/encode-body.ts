import { randomUUID } from "node:crypto";
import { isObject } from "@rulebench/policy-core";
import { ConnectorError } from "../outbound/index.js";
import type { ApiRequest } from "./request.js";
import { isAbsent, type Param, toQuery } from "./styles.js";

interface Body {
  readonly type: string;
  readonly text: string;
}

/** A list gives a part for each item, and an object is JSON. `FormData` would send such a part as a file. */
function toMultipart(fields: Param[]): Body {
  const boundary = randomUUID();
  const parts = fields.flatMap(([name, value]) =>
    [value]
      .flat()
      .filter((item) => !isAbsent(item))
      .map((item) => {
        const start = `--${boundary}\r\nContent-Disposition: form-data; name="${name.replace(/["\\\r\n]/g, encodeURIComponent)}"\r\n`;
        return typeof item === "object"
          ? `${start}Content-Type: application/json\r\n\r\n${JSON.stringify(item)}\r\n`
          : `${start}\r\n${item}\r\n`;
      }),
  );
  return { type: `multipart/form-data; boundary=${boundary}`, text: `${parts.join("")}--${boundary}--\r\n` };
}

export function encodeBody(
  format: NonNullable<ApiRequest["body_format"]>,
  body: unknown,
  { content_type, body_styles }: ApiRequest,
): Body {
  if (format === "json") return { type: content_type ?? "application/json", text: JSON.stringify(body) };
  if (format === "text") {
    if (typeof body !== "string") throw new ConnectorError("The body must be text.");
    return { type: content_type ?? "text/plain", text: body };
  }
  if (!isObject(body)) throw new ConnectorError("The body of a form must be an object.");
  if (format === "multipart") return toMultipart(Object.entries(body));
  return {
    type: "application/x-www-form-urlencoded",
    text: toQuery(Object.entries(body), body_styles, Object.keys(body_styles ?? {})),
  };
}

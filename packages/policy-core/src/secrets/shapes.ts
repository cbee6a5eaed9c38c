import { findAfterFlags } from "./forms/commands.js";
import { type Meaning, meaningOf } from "./names.js";
import type { Span } from "./spans.js";
import { isSecretUnder } from "./values.js";

type JsonObject = Readonly<Record<string, unknown>>;

/** The name that says what a value is. It need not be the value's own key. */
export interface Label {
  readonly name: string;
  readonly meaning: Meaning;
}

export function labelOf(name: unknown): Label | undefined {
  const meaning = typeof name === "string" && name.length <= 200 ? meaningOf(name) : undefined;
  return meaning && { name: name as string, meaning };
}

export const VALUE_KEY =
  /^(?:(?:parameter|header|string|field|new|default)_?)?(?:values?|val)$|^(?:text|data|stringData|d)$/i;
const NAME_KEY =
  /(?:name|key)$|^(?:header|field|label|variable|param|id|path|type|selector|element|locator)$/i;

/**
 * For a key such as `value`: the label beside it, as in `{ name: "DB_PASSWORD", value }` or a form's field.
 * A Kubernetes Secret has its values in `data`, and a JSON Web Key its private part in `d`.
 */
export function labelBeside(parent: JsonObject, key: string): Label | undefined {
  if (parent.kind === "Secret" && /data$/i.test(key)) return { name: key, meaning: "password" };
  const isTyped = /^text$/i.test(key);
  if (/data$/i.test(key)) return undefined;
  if (key === "d") return "kty" in parent ? { name: key, meaning: "token" } : undefined;
  for (const [other, name] of Object.entries(parent)) {
    if (name === "SecureString" || (name === true && /^(?:is_?)?(?:secret|sensitive)$/i.test(other)))
      return { name: key, meaning: "password" };
    if (
      typeof name !== "string" ||
      !(isTyped ? /^(?:selector|element|locator|field)$/ : NAME_KEY).test(other)
    )
      continue;
    const label = labelOf(name.slice(0, 200).replace(/(?:[ _-](?:input|text ?box|field|box)){1,3}$/i, ""));
    if (label) return label;
  }
  return undefined;
}

/** The label of a list's item that follows its name: `["--password", …]`, or `[["Authorization", …]]`. */
export function labelBefore(list: readonly unknown[], index: number, isInList: boolean): Label | undefined {
  const [name, item] = [list[index - 1], list[index]];
  if (typeof name !== "string" || typeof item === "object") return undefined;
  const isFlag = name.startsWith("-");
  if (isFlag ? String(item).startsWith("--") : index % 2 === 0 || list.length % 2 === 1) return undefined;
  const label = /^[\w.-]+$/.test(name) && !name.startsWith("--no-") ? labelOf(name) : undefined;
  if (!label || isFlag || (isInList && list.length === 2)) return label;
  // Two names in a list of fields or files are not a name and its value.
  const isHeader = /^(?:X-|Authorization|Cookie|Set-Cookie)/i.test(name);
  return !/^[A-Za-z_ .-]*$/.test(String(item)) && (isHeader || list.length === 2) ? label : undefined;
}

/** The labels of a table's columns, for its rows: `{ columns, rows }`, or a list of rows that starts with headings. */
export function columnLabels(
  parent: JsonObject | undefined,
  rows: readonly unknown[],
): (Label | undefined)[] | undefined {
  if (!Array.isArray(rows[0])) return undefined;
  const named = parent?.columns ?? parent?.fields ?? parent?.headers;
  const isPairs = rows[0].length === 2 && labelOf(rows[0][0]);
  const headings =
    Array.isArray(named) && named !== rows && named.length === rows[0].length
      ? named
      : isPairs
        ? []
        : rows[0];
  const labels = headings.map((heading) => {
    const name = heading?.name ?? heading;
    return typeof name === "string" && /^[A-Za-z_ ]+$/.test(name) ? labelOf(name) : undefined;
  });
  return labels.some(Boolean) ? labels : undefined;
}

/** Secrets in a command that is given as a list of arguments, by each argument's index. */
export function inArguments(list: readonly unknown[], program: unknown): Map<number, Span> | undefined {
  if (list.length > 1000 || !list.some((item) => typeof item === "string" && item.startsWith("-")))
    return undefined;
  const words = list.map((item) => (typeof item === "string" ? item.replace(/[\s"'`\\;&|)]/g, "_") : "_"));
  const head = typeof program === "string" ? `${program} ` : "";
  const spans = findAfterFlags(head + words.join(" "));
  const found = new Map<number, Span>();
  let offset = head.length;
  for (const [index, { length }] of words.entries()) {
    const span = spans.find(({ start }) => start >= offset && start < offset + length);
    if (span) found.set(index, { start: span.start - offset, end: length });
    offset += length + 1;
  }
  return found;
}

const SCHEMA_TYPE = /^(?:string|integer|number|object|array|boolean)$/;

/** Whether all of a value is a secret, given its label. If not, it may still hold one. */
export function isSecretValue({ name, meaning }: Label, value: unknown): boolean {
  if (typeof value === "string") return isSecretUnder(name, meaning, value);
  if (typeof value === "number")
    return meaning !== "unsure" && !/s$/i.test(name) && isSecretUnder(name, meaning, String(value));
  if (typeof value !== "object" || value === null) return false;
  // `auth: ["mina", "…"]` signs in, and `other_auth: ["email"]` lists ways to.
  if (/(?<!^|basic_?|proxy_?|http_?)auth$/i.test(name)) return false;
  if (Array.isArray(value))
    return value.some((item) =>
      typeof item !== "object"
        ? isSecretValue({ name, meaning }, item)
        : meaning !== "unsure" && item !== null,
    );
  // A schema describes a secret, and settings for signing in name their own.
  const { type, value: inner } = value as JsonObject;
  if ((typeof type === "string" && SCHEMA_TYPE.test(type) && inner === undefined) || meaning === "unsure")
    return false;
  return !/auth$/i.test(name) && Object.keys(value).length > 0;
}

/** Whether a key leads from an MCP result, or one of its blocks, towards what the tool answered. */
export function isEnvelopeKey(parent: JsonObject, key: string): boolean {
  if (key === "content" || key === "contents") return Array.isArray(parent[key]);
  if (key === "text") return parent.type === "text" || "uri" in parent;
  if (key === "resource") return parent.type === "resource";
  return key === "structuredContent" || (key === "result" && Object.keys(parent).length === 1);
}

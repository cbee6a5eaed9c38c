import { isObject } from "@rulebench/policy-core";
import { ConnectorError } from "../outbound/index.js";
import type { ApiRequest, Style } from "./request.js";

export type Param = [name: string, value: unknown];
type Encode = (text: string) => string;

const DELIMITERS: Partial<Record<Style["style"], string>> = { spaceDelimited: "%20", pipeDelimited: "%7C" };
/** The reserved characters that cannot end a value or change its meaning. `&`, `=`, `#`, `+` and `;` can. */
const HARMLESS_RESERVED = /%(24|2C|2F|3A|3F|40)/g;

export const isAbsent = (value: unknown): boolean => value === undefined || value === null;

export const styleOf = (styles: ApiRequest["styles"], name: string): Style | undefined =>
  styles && Object.hasOwn(styles, name) ? styles[name] : undefined;

function textOf(name: string, value: unknown): string {
  if (typeof value !== "object" && !/\p{Cs}/u.test(String(value))) return String(value);
  throw new ConnectorError(`The parameter ${name} must be text, a number, a boolean or a list of those.`);
}

/** A list's items, each alone, or an object's keys, each with its value. No style says how to go deeper. */
function partsOf(name: string, value: unknown, encode: Encode): string[][] {
  const parts = isObject(value)
    ? Object.entries(value).filter(([, each]) => !isAbsent(each))
    : [value].flat().map((item) => [item]);
  return parts.map((part) => part.map((each) => encode(textOf(name, each))));
}

/** A value in a path or a header. */
export function toText(name: string, value: unknown, given: Style | undefined, encode: Encode): string {
  if (isAbsent(value)) throw new ConnectorError(`The parameter ${name} is missing.`);
  if (!given)
    return encode(
      [value]
        .flat()
        .map((item) => textOf(name, item))
        .join(","),
    );
  const { style, explode } = given;
  if (style === "json") return encode(JSON.stringify(value));
  const parts = partsOf(name, value, encode);
  const items = explode ? parts.map((part) => part.join("=")) : [parts.flat().join(",")];
  if (style === "label") return `.${items.join(".")}`;
  if (style !== "matrix") return items.join(",");
  const hasOwnNames = explode && isObject(value);
  return items.map((item) => (hasOwnNames ? `;${item}` : `;${encode(name)}${item && "="}${item}`)).join("");
}

/** An object's keys go in brackets. A list of plain values is numbered, or else repeats its name. */
function inBrackets([name, value]: Param, { numbered }: { numbered: boolean }): Param[] {
  if (isAbsent(value)) return [];
  if (typeof value !== "object") return [[name, value]];
  return Object.entries(value as object).flatMap(([key, item]) => {
    const repeats = !numbered && Array.isArray(value) && typeof item !== "object";
    return inBrackets([repeats ? name : `${name}[${key}]`, item], { numbered });
  });
}

function toPairs([name, value]: Param, given: Style | undefined, taken: string[]): string[] {
  const encode: Encode = (text) =>
    given?.allow_reserved
      ? encodeURIComponent(text).replace(HARMLESS_RESERVED, decodeURIComponent)
      : encodeURIComponent(text);
  const pair = ([key, item]: Param): string =>
    `${encodeURIComponent(textOf(name, key))}=${encode(textOf(name, item))}`;
  if (!given) return inBrackets([name, value], { numbered: false }).map(pair);
  const { style, explode = style === "form" } = given;
  if (style === "deepObject") return inBrackets([name, value], { numbered: true }).map(pair);
  if (style === "json") return [pair([name, JSON.stringify(value)])];
  if (!explode) {
    const items = partsOf(name, value, encode).flat();
    return items.length > 0 ? [`${encodeURIComponent(name)}=${items.join(DELIMITERS[style] ?? ",")}`] : [];
  }
  if (!isObject(value)) return inBrackets([name, value], { numbered: false }).map(pair);
  const pairs = Object.entries(value).flatMap((field) => inBrackets(field, { numbered: false }));
  // Its keys become names of their own, and could set a parameter behind the back of a rule that tests it.
  const clash = pairs.find(([key]) => key !== name && taken.includes(key));
  if (clash)
    throw new ConnectorError(`The parameter ${name} may not hold ${clash[0]}, which is a parameter itself.`);
  return pairs.map(pair);
}

/** A query or a URL-encoded form. `declared` are the names that it may hold beside those given. */
export function toQuery(params: Param[], styles: ApiRequest["styles"], declared: string[] = []): string {
  const taken = [...declared, ...params.map(([name]) => name)];
  return params
    .filter(([, value]) => !isAbsent(value))
    .flatMap((param) => toPairs(param, styleOf(styles, param[0]), taken))
    .join("&");
}

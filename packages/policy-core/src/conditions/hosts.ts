import { quote } from "../format/json-values.js";
import { unpaste } from "../format/pasted-text.js";
import { type TestResult, unreadable } from "./result.js";

const NO_HOST = unreadable("is not an absolute URL with a host");

/** A URL's host as the web schemes spell it: lower case, in ASCII, with numbers in their usual form. */
function hostOf(text: string): string | undefined {
  let url: URL;
  try {
    url = new URL(text);
  } catch {
    return undefined;
  }
  const { protocol, hostname } = url;
  if (hostname === "") return undefined;
  // Other schemes, such as ssh:, keep a host as it was typed.
  if (protocol !== "https:" && protocol !== "http:") return hostOf(`https://${hostname}`);
  return hostname.replace(/\.$/, "");
}

const withoutWildcard = (entry: string): string => entry.replace(/^\*\./, "");

/** Why a text cannot be one of `host_in`'s hosts. */
export function hostFault(entry: string): string | undefined {
  const host = withoutWildcard(entry);
  if (host.includes("*")) return 'may have a "*" only at its start, as in *.example.com';
  if (host.startsWith(".")) return "starts with a dot. For any subdomain, write *.example.com";
  const isBare = /^(?:\[[\da-f:.]+\]|[^\s/\\:@?#]+)$/i.test(host);
  if (isBare && hostOf(`https://${host}`)) return undefined;
  return "is not a host. Write one such as example.com or [::1], with no scheme, port or path";
}

/** The URL standard lets these into a host, but no real name has them. The dots and middle dots of other scripts are real. */
const PUNCTUATION = /[`~$^+=]|[^\P{P}._\-。．｡·・]/u;

export function hostSlip(entry: string): string | undefined {
  const [mark] = (!entry.startsWith("[") && PUNCTUATION.exec(withoutWildcard(entry))) || [];
  return mark && `has ${quote(mark)}, which no host has. Write one such as example.com`;
}

export function hostsMeant(text: string): string[] {
  if (!hostFault(text) && !hostSlip(text)) return [text];
  const hosts = unpaste(text).split(/[\s,;|]+/);
  return hosts.filter((host) => host !== "").map(unpaste);
}

export function amongHosts(entries: readonly string[]): (url: string) => TestResult {
  const hosts = new Set<string>();
  const suffixes: string[] = [];
  for (const entry of entries) {
    const host = hostOf(`https://${withoutWildcard(entry)}`) as string;
    if (entry.startsWith("*.")) suffixes.push(`.${host}`);
    else hosts.add(host);
  }
  return (url) => {
    const host = hostOf(url);
    return host ? hosts.has(host) || suffixes.some((suffix) => host.endsWith(suffix)) : NO_HOST;
  };
}

import { isIPv6 } from "node:net";
import { ConnectorError } from "./connector-error.js";

interface ListedHost {
  readonly host: string;
  /** Absent when any port will do. */
  readonly port?: number;
}

export type CheckHost = (host: string, port: number) => void;

export const portOf = (url: URL): number => Number(url.port || (url.protocol === "https:" ? 443 : 80));

const bracketed = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

/** One spelling for each host: lower case, punycode, canonical numbers and no final dot. */
function canonicalHost(text: string): string | undefined {
  if (/[/\\@?#\s]/.test(text)) return undefined;
  return URL.parse(`http://${bracketed(text)}`)?.hostname.replace(/\.$/, "");
}

function readEntry(entry: string): ListedHost {
  const pasted = /^https?:\/\//i.test(entry) ? URL.parse(entry) : null;
  const text = pasted?.pathname === "/" ? `${pasted.hostname}:${portOf(pasted)}` : bracketed(entry);
  const host = canonicalHost(text);
  if (!host || host.replace(/^\*\./, "").includes("*")) {
    throw new ConnectorError(
      `RULEBENCH_OUTBOUND_HOSTS: "${entry}" is not a host. Write api.example.com, *.example.com or localhost:8080.`,
    );
  }
  const port = /:(\d+)$/.exec(text)?.[1];
  return port === undefined ? { host } : { host, port: Number(port) };
}

function covers(listed: ListedHost, host: string, port: number): boolean {
  if (listed.port !== undefined && listed.port !== port) return false;
  return listed.host.startsWith("*.") ? host.endsWith(listed.host.slice(1)) : host === listed.host;
}

export function createHostCheck(setting: string): CheckHost {
  const entries = setting.split(/[\s,]+/).filter(Boolean);
  const listed = entries.map(readEntry);
  return (given, port) => {
    const host = canonicalHost(given);
    if (host && listed.some((entry) => covers(entry, host, port))) return;
    const name = host ?? given;
    const entry = port === 80 || port === 443 ? name : `${name}:${port}`;
    throw new ConnectorError(
      `Rulebench may not connect to ${entry}. To allow it, add ${entry} to RULEBENCH_OUTBOUND_HOSTS and restart the server.`,
    );
  };
}

import { ConnectorError } from "./connector-error.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export const SECRET_NAME_PATTERN = "^RULEBENCH_SECRET_[A-Za-z0-9_]+$";
const SECRET_NAME = new RegExp(SECRET_NAME_PATTERN);
const HIDDEN = "[secret]";

/** How a connection proves who it is. It holds the secret's name, never its value. */
export interface Credentials {
  readonly secret?: string | undefined;
  /** The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
  readonly secret_header?: string | undefined;
}

export interface Secrets {
  /** The names that a connection may use. */
  readonly secretNames: readonly string[];
  secret(name: string): string;
  /** The request headers that carry a connection's secret. */
  credentials(connection: Credentials): Record<string, string>;
  /** A copy of a string or of JSON with every secret replaced, for servers that echo what they were sent. */
  hideSecrets<Value>(value: Value): Value;
}

/** The ways in which a secret comes back: as it stands, inside a URL, or inside JSON that is held as text. */
function spellings(secret: string): string[] {
  const token = secret.replace(/^(Basic|Bearer|Token) +/i, "");
  return [token, encodeURIComponent(token), JSON.stringify(token).slice(1, -1)];
}

function anyOf(texts: string[]): RegExp {
  const longestFirst = texts.toSorted((a, b) => b.length - a.length);
  return new RegExp(longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
}

function hide(value: unknown, secrets: RegExp): unknown {
  if (typeof value === "string") return value.replace(secrets, HIDDEN);
  if (typeof value === "number" && hide(String(value), secrets) === HIDDEN) return HIDDEN;
  if (Array.isArray(value)) return value.map((item) => hide(item, secrets));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map((entry) => hide(entry, secrets) as [string, unknown]));
}

export function readSecrets(env: Environment): Secrets {
  const values = new Map<string, string>();
  for (const [name, value] of Object.entries(env)) {
    // A secret that was read from a file usually ends in a line break.
    if (SECRET_NAME.test(name) && value?.trim()) values.set(name, value.trim());
  }
  const pattern = values.size > 0 ? anyOf([...values.values()].flatMap(spellings)) : undefined;

  function secret(name: string): string {
    // The name is not repeated here: someone may have pasted the secret itself in its place.
    if (!SECRET_NAME.test(name)) {
      throw new ConnectorError("A secret must be the name of a variable that starts with RULEBENCH_SECRET_.");
    }
    const value = values.get(name);
    if (value === undefined) throw new ConnectorError(`${name} is not set. Set it and restart the server.`);
    return value;
  }

  return {
    secretNames: [...values.keys()].sort(),
    secret,
    credentials({ secret: name, secret_header: header }: Credentials): Record<string, string> {
      if (name === undefined) return {};
      const value = secret(name);
      if (/[^\x20-\x7e]/.test(value)) {
        throw new ConnectorError(`${name} holds characters that cannot be sent in a header.`);
      }
      return header ? { [header]: value } : { authorization: `Bearer ${value}` };
    },
    hideSecrets: <Value>(value: Value): Value => (pattern ? (hide(value, pattern) as Value) : value),
  };
}

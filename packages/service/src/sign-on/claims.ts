import { ServiceError } from "../requests/index.js";
import { SubjectName } from "../workspaces/members.js";

export type Claims = Readonly<Record<string, unknown>>;

/** Who the provider says that someone is. */
export interface Person {
  readonly subject: string;
  readonly name: string;
  readonly email: string | null;
  /** Undefined if the claims do not say. */
  readonly groups: readonly string[] | undefined;
  /** When the provider said so, in milliseconds. */
  readonly issuedAt: number;
}

const GROUP_NAME = new RegExp(SubjectName.pattern as string);

/** Text that a column can hold. */
const textOf = (value: unknown, longest: number): string | undefined =>
  typeof value === "string" && /^[^\p{Cc}\p{Cs}]+$/u.test(value) && value.trim() && value.length <= longest
    ? value
    : undefined;

function groupsIn(claims: Claims, name: string): string[] | undefined {
  // Going on without the groups would lift every block on one of them.
  if (Object.hasOwn(Object(claims._claim_names), name) || claims.hasgroups)
    throw new ServiceError(
      "forbidden",
      "The provider left your groups out, as you are in too many. Ask its admin to send only those that Rulebench needs.",
    );
  // A name may be an address with dots in it, or a path such as realm_access.roles.
  const value = claims[name] ?? name.split(".").reduce<unknown>((each, key) => Object(each)[key], claims);
  if (value === undefined || value === null) return undefined;
  return [...new Set([value].flat().flatMap((each) => textOf(each, 200) ?? []))].filter((group) =>
    GROUP_NAME.test(group),
  );
}

export function personIn(claims: Claims, groupsClaim: string | undefined): Person {
  const subject = textOf(claims.sub, 255);
  if (!subject) throw new ServiceError("unauthenticated", "The provider did not say who you are.");
  const email = claims.email_verified === false ? undefined : textOf(claims.email, 320);
  return {
    subject,
    name:
      textOf(claims.name, 200) ?? textOf(claims.preferred_username, 200) ?? (email ?? subject).slice(0, 200),
    email: email && /^[^\s@]+@[^\s@]+$/.test(email) ? email : null,
    groups: groupsClaim === undefined ? undefined : groupsIn(claims, groupsClaim),
    issuedAt: typeof claims.iat === "number" ? claims.iat * 1000 : Date.now(),
  };
}

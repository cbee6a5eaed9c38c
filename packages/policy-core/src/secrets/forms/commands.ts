import { matchAt, type Span, spansOf, wholeMatch } from "../spans.js";
import { isPlaceholder } from "../values.js";
import { argumentAt } from "./quoted.js";

/** Programs that take a secret after a flag whose name does not say so. `after` parts it from a user's name. */
const FLAGS: readonly { programs: string; flag: RegExp; after?: string }[] = [
  { programs: "curl", flag: /\s(?:-[a-zA-Z]{0,5}[uU] *|--(?:proxy-)?user[ =])/g, after: ":" },
  { programs: "curl", flag: /\s-b +/g, after: "=" },
  { programs: "mysql|mysqldump|mysqladmin|mariadb|7z|unrar", flag: /\s-p(?=\S)/g },
  { programs: "sshpass", flag: /(?<=^|^ -\w)\s+-p */g },
  {
    programs: "(?:docker|podman|az|oc|cf|registry|skopeo) login|mongo|mongosh|mongodump|mongorestore|twine",
    flag: /\s-p +/g,
  },
  { programs: "redis-cli|valkey-cli", flag: /\s(?:-a|AUTH) +/g },
  { programs: "sqlcmd|bcp|zip|unzip|mosquitto_pub|mosquitto_sub|ipmitool|ssh-keygen", flag: /\s-[PN] +/g },
  { programs: "ldapsearch|ldapadd|ldapmodify|ldapwhoami", flag: /\s-w +/g },
  { programs: "smbclient|rpcclient", flag: /\s-U +/g, after: "%" },
  { programs: "openssl", flag: /\s(?:-k +|-pass\w* +pass:)/g },
  { programs: "htpasswd", flag: /\s-\w{0,5}b\w{0,5} +(?:\S*[./]\S* +)?\S+ +/g },
  { programs: "gh secret set", flag: /\s(?:-b|--body)[ =]/g },
  { programs: "vault login", flag: /^ +(?!\w+=)/g },
  { programs: "sqlplus", flag: /\s(?=\w+\/)/g, after: "/" },
];

const BY_PROGRAM = FLAGS.map((entry) => ({ ...entry, program: new RegExp(`^(?:${entry.programs})$`) }));
const PROGRAM = new RegExp(`\\b(?:${FLAGS.map(({ programs }) => programs).join("|")})(?= )`, "g");
/** Up to the next command, or the next program of the list, so that no text is read twice. */
const ARGUMENTS = new RegExp(`(?:\\\\\\r?\\n|(?! [;|&]|; |\\s${PROGRAM.source}).){0,4000}`, "y");

const PIPED =
  /\b(?:echo|printf) +(?:-n +|['"]%s['"] +)?(?=[^|\n]{1,300}\| *(?:sudo +-\w?S|(?:sudo +)?(chpasswd)|[^|\n]{0,200}--(?:password-stdin|with-token)|gh secret set))/g;

function secretAt(text: string, position: number, after?: string): Span | undefined {
  const { start, end } = argumentAt(text, position);
  const argument = text.slice(start, end);
  if (argument.startsWith("-") || (after && !argument.includes(after))) return undefined;
  const skipped = after ? argument.indexOf(after) + 1 : 0;
  // Some APIs take their key as the user's name, with no password.
  if (after === ":" && skipped === argument.length && skipped > 16) return { start, end: end - 1 };
  return isPlaceholder(argument.slice(skipped)) ? undefined : { start: start + skipped, end };
}

export function findAfterFlags(text: string): readonly Span[] {
  const spans: Span[] = [];
  spansOf(PROGRAM, text, (match) => {
    const offset = wholeMatch(match).end;
    const line = matchAt(ARGUMENTS, text, offset) ?? "";
    for (const { program, flag, after } of BY_PROGRAM) {
      if (!program.test(match[0])) continue;
      for (const { start, end } of spansOf(flag, line, (found) =>
        secretAt(line, wholeMatch(found).end, after),
      ))
        spans.push({ start: offset + start, end: offset + end });
    }
    return undefined;
  });
  return spans;
}

export function findInCommands(text: string): readonly Span[] {
  const flagged = findAfterFlags(text);
  if (!text.includes("|")) return flagged;
  return flagged.concat(
    spansOf(PIPED, text, (match) => secretAt(text, wholeMatch(match).end, match[1] && ":")),
  );
}

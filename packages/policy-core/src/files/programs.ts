import type { FileAccess } from "../format/keywords.js";

/** What a program does to the files among its arguments. Options are listed as letters, then long names. */
export interface Program {
  readonly operands?: readonly FileAccess[];
  /** The first operand is a pattern or a script, unless one of these options gives it. */
  readonly scriptUnless?: string;
  /** The first operand is no file if it fits this. */
  readonly skipsFirst?: RegExp;
  /** The last operand is written: it is the copy, or the folder that takes the copies. */
  readonly copies?: true;
  /** It goes through folders: always, or with one of these options. */
  readonly deep?: true | string;
  /** With no file named, it works on the current folder. */
  readonly orHere?: true;
  /** With one of these options, it writes its operands too. */
  readonly inPlace?: string;
  /** Options whose value is a file. */
  readonly values?: Readonly<Partial<Record<FileAccess, string>>>;
  /** Options whose value picks files in the folders that it searches. */
  readonly filters?: string;
  /** It can also run code or reach the network. */
  readonly doesMore?: true;
}

const READS: Program = { operands: ["read"] };
const COPIES: Program = { operands: ["read"], copies: true, deep: "rRa recursive archive" };
const MOVES: Program = { operands: ["read", "delete"], copies: true, deep: true };
const SEARCHES: Program = { ...READS, scriptUnless: "ef regexp file", values: { read: "f file" } };
const CHANGES_MODE: Program = { operands: ["write"], deep: "R recursive" };

const TABLE: Record<string, Program> = {
  "echo printf true false : test [ pwd sleep which type basename dirname seq tr cd pushd popd exit whoami":
    {},
  "stat du df file realpath readlink export unset set read local declare date wait": { doesMore: true },
  "cat tac nl head tail wc cut od hexdump strings base64 base32 cmp comm paste column fold rev zcat": READS,
  "md5sum sha1sum sha256sum sha512sum shasum cksum": READS,
  "less more bat batcat xxd uniq join expand fmt iconv rulebench": { ...READS, doesMore: true },
  diff: { ...READS, deep: "r recursive" },
  sort: { ...READS, values: { write: "o output" }, doesMore: true },
  ls: { operands: ["list"], orHere: true },
  tree: { operands: ["list"], orHere: true, doesMore: true },
  "grep egrep fgrep": { ...SEARCHES, deep: "rR recursive", filters: " include" },
  "rg ag ack": { ...SEARCHES, deep: true, orHere: true, filters: "g glob iglob", doesMore: true },
  "sed gsed": { ...SEARCHES, scriptUnless: "ef expression file", inPlace: "i in-place", doesMore: true },
  "awk gawk": { ...SEARCHES, scriptUnless: "f", inPlace: "i", doesMore: true },
  jq: { ...SEARCHES, scriptUnless: "f from-file" },
  yq: { ...READS, skipsFirst: /^(?!.*\.(?:ya?ml|json|env)$)/s, inPlace: "i inplace", doesMore: true },
  perl: { operands: ["name"], inPlace: "i", doesMore: true },
  "tee touch mkdir truncate": { operands: ["write"] },
  chmod: { ...CHANGES_MODE, skipsFirst: /^(?:[0-7]+$|[ugoa]*[-+=])/ },
  "chown chgrp": { ...CHANGES_MODE, skipsFirst: /^/ },
  "gzip gunzip bzip2 xz": { operands: ["read", "write"], doesMore: true },
  rm: { operands: ["delete"], deep: "rR recursive" },
  "rmdir unlink shred": { operands: ["delete"] },
  "rimraf trash": { operands: ["delete"], deep: true, doesMore: true },
  cp: COPIES,
  "install rsync scp": { ...COPIES, doesMore: true },
  mv: MOVES,
  ln: { operands: ["name"], copies: true, doesMore: true },
  zip: { ...READS, deep: "r", doesMore: true },
  unzip: { ...READS, values: { write: "d" }, doesMore: true },
  curl: { values: { read: "TK upload-file config", write: "oc output" }, doesMore: true },
  wget: { values: { read: " post-file", write: "OPo output-document directory-prefix" }, doesMore: true },
};

const GIT: Record<string, Program> = {
  "add diff show log blame cat-file": READS,
  grep: SEARCHES,
  clone: { operands: ["write"], skipsFirst: /^/ },
  "checkout restore apply": { operands: ["name"] },
  rm: { operands: ["delete"], deep: "r" },
  mv: MOVES,
};

const byName = (table: Record<string, Program>): ReadonlyMap<string, Program> =>
  new Map(
    Object.entries(table).flatMap(([names, each]) => names.split(" ").map((name) => [name, each] as const)),
  );

export const PROGRAMS = byName(TABLE);
export const GIT_COMMANDS = byName(GIT);

/** The quoted texts in these programs' code may be files. */
export const INTERPRETER = /^(?:python[\d.]*|node|deno|bun|ruby|perl|php)$/;

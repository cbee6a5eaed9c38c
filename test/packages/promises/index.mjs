import { join } from "node:path";
import { ROOT } from "../../../scripts/published-packages.mjs";
import { breaksOfCommands, describeCommands } from "./commands.mjs";
import { breaksOfExports, describeExports } from "./exports.mjs";

/** Holds a folder for each released version. */
export const RELEASES = join(ROOT, "test/releases");

/** What programs are written against: each one's snapshot file, how to describe it today, and how to compare. */
export const SURFACES = [
  { file: "exports.json", describe: describeExports, breaksOf: breaksOfExports },
  { file: "commands.json", describe: describeCommands, breaksOf: breaksOfCommands },
];

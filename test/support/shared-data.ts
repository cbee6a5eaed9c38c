import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe } from "vitest";

const folder = new URL("../../../shared/", import.meta.url);

/** A file of the public test data, which is kept beside the checkout: `sharedPath("data/mcp-tools.json")`. */
export const sharedPath = (file) => fileURLToPath(new URL(file, folder));

/** A suite that reads that data. Where the folder is absent it is skipped, and says so. */
export function describeWithSharedData(name, suite) {
  if (existsSync(folder)) return describe(name, suite);
  console.warn(`Skipping "${name}": there is no ../shared folder beside the checkout.`);
  return describe(name, (test) => test.skip("needs the ../shared folder", () => {}));
}

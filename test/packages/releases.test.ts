import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RELEASES, SURFACES } from "./promises/index.mjs";

const versions = readdirSync(RELEASES).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

test.for(SURFACES)("all that a release promised in $file still holds", ({ file, describe, breaksOf }) => {
  const now = describe();

  expect(versions).toContain("0.1.0");
  for (const version of versions) {
    const released = JSON.parse(readFileSync(join(RELEASES, version, file), "utf8"));
    expect(breaksOf(released, now), `breaks of ${version}`).toEqual([]);
  }
});

import { expect, test } from "vitest";
import { version } from "../package.json";
import { rulebench } from "./support/rulebench.js";

test("--version prints the package's version", async () => {
  expect(await rulebench(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

test("an unknown option is bad input, and its name cannot drive the terminal", async () => {
  const { code, stderr } = await rulebench(["--\u001b[2Jnope"]);
  expect(code).toBe(2);
  expect(stderr).toContain("unknown option '--\\u001b[2Jnope'");
});

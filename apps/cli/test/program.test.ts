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

test("help lists the commands, and `help NAME` is that command's own", async () => {
  expect((await rulebench(["--help"])).stdout).toMatch(
    /init .*validate .*check .*explain .*gateway .*hook /s,
  );
  expect(await rulebench(["help", "hook"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--timeout"),
  });
});

test.each([[[]], [["chek"]], [["--", "check"]]])("%j does no work, so it is not a success", async (args) => {
  expect(await rulebench(args)).toMatchObject({ code: 2, stdout: "" });
});

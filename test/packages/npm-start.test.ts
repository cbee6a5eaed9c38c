import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/published-packages.mjs";
import { createReadyDatabase } from "../support/database.js";
import { emptyProject } from "./support/project.js";

/** A checkout of the real scripts, in which `npx` only notes what it is asked, since other tests are using the build. */
function checkout(main) {
  const project = emptyProject();
  onTestFinished(project.remove);
  for (const folder of ["bin", "node_modules", "packages", "apps/api/src", "apps/api/dist"]) {
    mkdirSync(join(project.folder, folder), { recursive: true });
  }
  for (const path of ["package.json", "scripts", "apps/api/package.json"]) {
    cpSync(join(ROOT, path), join(project.folder, path), { recursive: true });
  }
  project.write("apps/api/dist/main.js", main);
  project.write("bin/npx", '#!/bin/sh\necho "$3"\ntest ! -e broken', { mode: 0o755 });
  const env = { PATH: join(project.folder, "bin") + delimiter + process.env.PATH, HOME: process.env.HOME };
  return { ...project, env };
}

describe.skipIf(process.platform === "win32")("npm start", () => {
  test("builds the first time, and then only when something has changed", () => {
    const { folder, env, write } = checkout('console.log("serve");');
    const start = () => spawnSync("node", ["scripts/start.mjs"], { cwd: folder, env, encoding: "utf8" });
    const [BUILDS, SERVES] = [{ stdout: "install\nrun\nserve\n" }, { stdout: "serve\n" }];
    expect(start()).toMatchObject(BUILDS);
    write("apps/api/src/app.test.ts", "");
    expect(start()).toMatchObject(SERVES);

    for (const file of ["apps/api/src/app.ts", "pnpm-lock.yaml", "apps/api/dist/chunk.js"]) {
      write(file, "changed");
      expect(start(), file).toMatchObject(BUILDS);
      expect(start(), file).toMatchObject(SERVES);
    }

    write("broken", "");
    rmSync(join(folder, "apps/api/src/app.ts"));
    for (const _ of [1, 2]) expect(start()).toMatchObject({ status: 1, stdout: "install\n" });
  });

  test("stops the server cleanly when npm gets SIGTERM", async () => {
    const { folder, env } = checkout(`
      process.on("exit", (code) => console.log("exit", code));
      await import("${pathToFileURL(join(ROOT, "apps/api/dist/main.js"))}");`);
    const database = await createReadyDatabase();
    const npm = spawn("npm", ["start"], {
      cwd: folder,
      env: { ...env, ...database.env, PORT: "0" },
      stdio: ["ignore", "pipe", "inherit"],
      detached: true,
    });
    let output = "";
    npm.stdout.on("data", (text) => {
      output += text;
    });
    // The server holds npm's output open for as long as it runs.
    const closed = once(npm, "close");
    onTestFinished(() => {
      if (npm.stdout.readable) process.kill(-npm.pid, "SIGKILL");
      return database.remove();
    });
    await expect.poll(() => output, { timeout: 100_000 }).toMatch(/is ready at \S+,/);
    const [, url] = /is ready at (\S+),/.exec(output);
    expect(await fetch(`${url}/healthz`)).toMatchObject({ status: 200 });

    npm.kill("SIGTERM");

    await closed;
    expect(output).toMatch(/exit 0\n$/);
    await expect(fetch(`${url}/healthz`)).rejects.toThrow();
  });
});

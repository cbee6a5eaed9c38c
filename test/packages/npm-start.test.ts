import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/published-packages.mjs";
import { emptyProject } from "./support/project.js";

// npm passes a signal to the shell that runs the script, and Debian's sh dies of it without passing it on.
// So the script has sh `exec` the server. To cmd.exe, all before its `&&` only sets a variable.
test.skipIf(process.platform === "win32")(
  "SIGTERM to npm start stops the server, and npm waits for it",
  async ({ onTestFinished }) => {
    const project = emptyProject();
    // Without `prestart`, which would rebuild what other tests are running.
    const npm = spawn("npm", ["start", "--ignore-scripts"], {
      cwd: ROOT,
      env: {
        PATH: process.env.PATH,
        HOME: process.env.HOME,
        PORT: "0",
        RULEBENCH_DATA_DIR: `${project.folder}/data`,
      },
      stdio: ["ignore", "pipe", "inherit"],
      detached: true,
    });
    const exited = once(npm, "exit");
    onTestFinished(() => {
      if (npm.exitCode !== 0) process.kill(-npm.pid, "SIGKILL");
      project.remove();
    });
    let url = "";
    for await (const line of createInterface(npm.stdout)) {
      url = /is ready at (\S+),/.exec(line)?.[1];
      if (url) break;
    }
    npm.stdout.resume();
    expect(await fetch(`${url}/healthz`)).toMatchObject({ status: 200 });

    npm.kill("SIGTERM");

    expect(await exited).toEqual([0, null]);
    await expect(fetch(`${url}/healthz`)).rejects.toThrow();
  },
);

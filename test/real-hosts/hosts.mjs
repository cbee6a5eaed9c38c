// Starts a real host in a new project and a new home folder, with a dummy key, and telemetry and updates off.
import { execFile } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { anthropic, gemini, openai, startModel } from "./models.mjs";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Run this with: npm run test:hosts");

const installed = (path) => join(process.env.REAL_HOSTS_FOLDER, "node_modules", path);
const MAIN = join(import.meta.dirname, "../../apps/cli/dist/main.js");
const SHOP = { command: process.execPath, args: [join(import.meta.dirname, "shop.mjs")] };

export const HOSTS = {
  "claude-code": {
    protocol: anthropic,
    shell: (command) => ({ name: "Bash", args: { command } }),
    read: (file_path) => ({ name: "Read", args: { file_path } }),
    write: (file_path) => ({ name: "Write", args: { file_path, content: "changed" } }),
    shop: (tool) => ({ name: `mcp__shop__${tool}`, args: {} }),
    start: ({ url, prompt, flags = ["--allowedTools", "Bash,Read,Write,mcp__shop"] }) => ({
      command: [
        installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
        "-p",
        prompt,
        "--mcp-config",
        JSON.stringify({ mcpServers: { shop: SHOP } }),
        ...flags,
      ],
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: "dummy",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_AUTOUPDATER: "1",
        DISABLE_TELEMETRY: "1",
      },
    }),
  },
  "gemini-cli": {
    protocol: gemini,
    shell: (command) => ({ name: "run_shell_command", args: { command } }),
    read: (file_path) => ({ name: "read_file", args: { file_path } }),
    write: (file_path) => ({ name: "write_file", args: { file_path, content: "changed" } }),
    shop: (tool) => ({ name: `mcp_shop_${tool}`, args: {} }),
    start: ({ url, prompt }) => ({
      command: [installed(".bin/gemini"), "-p", prompt, "--yolo", "--model", "gemini-3.8-flash"],
      env: {
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_API_KEY: "dummy",
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GEMINI_CLI_NO_RELAUNCH: "true",
      },
      home: {
        ".gemini/settings.json": {
          security: {
            auth: { selectedType: "gemini-api-key" },
            environmentVariableRedaction: { enabled: true },
          },
          general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
          privacy: { usageStatisticsEnabled: false },
          telemetry: { enabled: false },
          mcpServers: { shop: SHOP },
        },
      },
    }),
  },
  codex: {
    protocol: openai,
    shell: (cmd) => ({ name: "exec_command", args: { cmd, login: false } }),
    read: (file) => HOSTS.codex.shell(`cat ${file}`),
    write: (file) =>
      HOSTS.codex.shell(
        `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${file}\n+changed\n*** End Patch\nEND`,
      ),
    shop: (name) => ({ namespace: "mcp__shop", name, args: {} }),
    start: ({ url, prompt, project }) => ({
      // The flag stands for the review that a user gives a new hook.
      command: [
        installed(".bin/codex"),
        "exec",
        "--skip-git-repo-check",
        "--dangerously-bypass-hook-trust",
        prompt,
      ],
      env: { DUMMY_KEY: "dummy" },
      home: {
        ".codex/config.toml": `
          model = "scripted"
          model_provider = "scripted"
          approval_policy = "never"
          sandbox_mode = "danger-full-access"
          check_for_update_on_startup = false
          analytics.enabled = false
          model_providers.scripted = { name = "scripted", base_url = "${url}/v1", env_key = "DUMMY_KEY" }
          mcp_servers.shop = { command = "${SHOP.command}", args = ${JSON.stringify(SHOP.args)}, required = true }
          projects."${project}".trust_level = "trusted"`,
      },
    }),
  },
};

function writeAll(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}

/** A project with these files, in which `rulebench` is on the PATH, until the test ends. */
export function projectWith(test, files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "rulebench-host-")));
  test.after(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  const [project, home, bin] = ["my app", "home", "bin"].map((name) => join(root, name));
  for (const folder of [project, home, bin]) mkdirSync(folder);
  symlinkSync(MAIN, join(bin, "rulebench"));
  writeAll(project, files);

  const run = ([program, ...args], { env, input } = {}) =>
    new Promise((resolve) => {
      const options = {
        cwd: project,
        timeout: 400_000,
        env: { PATH: `${bin}:${process.env.PATH}`, HOME: home, ...env },
      };
      const done = (error, stdout, stderr) =>
        resolve({ failed: Boolean(error), stdout, printed: stdout + stderr });
      execFile(program, args, options, done).stdin.end(input);
    });

  return {
    project,
    home,
    run,
    write: (more) => writeAll(project, more),
    read: (file) => readFileSync(join(project, file), "utf8"),
    standIn(programs) {
      for (const name of programs) writeFileSync(join(bin, name), "#!/bin/sh\n", { mode: 0o755 });
    },
    uninstallCommand: () => rmSync(join(bin, "rulebench")),
    async rulebench(...args) {
      const { failed, printed } = await run(["rulebench", ...args]);
      if (failed) throw new Error(printed);
    },
    /** Has the host's model make these calls, and gives what it was sent. */
    async converse(hostName, calls, { prompt = "Go on.", flags, env } = {}) {
      const model = await startModel(HOSTS[hostName].protocol, calls);
      const start = HOSTS[hostName].start({ url: model.url, prompt, project, flags });
      writeAll(home, start.home ?? {});
      const { printed } = await run(start.command, { env: { ...start.env, ...env } });
      model.close();
      return { ...model.seen, printed };
    },
  };
}

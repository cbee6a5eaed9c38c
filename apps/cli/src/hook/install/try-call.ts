import { spawnSync } from "node:child_process";
import { dig } from "@rulebench/policy-core";
import { InputError } from "../../exit.js";
import { HOSTS } from "../hosts/index.js";
import { commandLine, type Installation } from "./hook-entries.js";

const READING_ENV = {
  "claude-code": { tool_name: "Read", tool_input: { file_path: ".env" } },
  "gemini-cli": { tool_name: "read_file", tool_input: { file_path: ".env" } },
  codex: { tool_name: "Bash", tool_input: { command: "cat .env" } },
};

function shellFor({ hostName }: Installation): string {
  if (process.platform !== "win32") return "/bin/sh";
  return hostName === "gemini-cli" ? "powershell.exe" : "bash";
}

/** Runs the installed line as the host would, on a call that reads `.env`, and says what came of it. */
export function tryCall(installation: Installation): string {
  const { hostName, options } = installation;
  const { events, projectVariable, title } = HOSTS[hostName];
  const cwd = process.cwd();
  const call = {
    hook_event_name: events.before[0],
    session_id: "hook-install",
    cwd,
    ...READING_ENV[hostName],
  };
  const { status, stdout, stderr, error } = spawnSync(commandLine(installation, "before"), {
    shell: shellFor(installation),
    input: JSON.stringify(call),
    encoding: "utf8",
    env: { ...process.env, RULEBENCH_KEY: options.key, ...(projectVariable && { [projectVariable]: cwd }) },
  });
  if (status !== 0) {
    const consequence = options.shadow ? "records nothing" : `refuses every call of ${title}`;
    throw new InputError(
      `The hook failed on a trial call, and ${consequence} until this is mended or it is removed with --remove:\n${error?.message ?? stderr.trim()}`,
    );
  }
  const answer: unknown = JSON.parse(stdout || "{}");
  const reason = dig(answer, "reason") ?? dig(answer, "hookSpecificOutput", "permissionDecisionReason");
  return String(reason ?? (stderr.trim() || `Rulebench left it to ${title}'s own settings.`));
}

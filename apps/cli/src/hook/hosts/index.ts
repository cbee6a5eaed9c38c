import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { geminiCli } from "./gemini-cli.js";

export const HOSTS = { "claude-code": claudeCode, "gemini-cli": geminiCli, codex } as const;

export type HostName = keyof typeof HOSTS;

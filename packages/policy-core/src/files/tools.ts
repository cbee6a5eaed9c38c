import type { FileAccess } from "../format/keywords.js";

/** What a tool does to files. Each list names params, any of which it may be given. */
export interface Tool extends Readonly<Partial<Record<FileAccess, readonly string[]>>> {
  /** The folder that it works in. */
  readonly folder?: readonly string[];
  /** What it does to that folder: a search reads all that it holds. */
  readonly inFolder?: "read" | "list";
  /** Globs that pick files in that folder. */
  readonly globs?: readonly string[];
  /** A Bash line, or a command's words. */
  readonly line?: readonly string[];
  readonly patch?: readonly string[];
  /** Its line cannot be read. */
  readonly isPowerShell?: "always" | "on Windows";
}

const FILE = ["file_path", "absolute_path", "notebook_path", "filePath", "path", "paths"];
const SHELL: Tool = { line: ["command", "cmd"], folder: ["dir_path", "directory", "workdir"] };
const FOLDER = ["dir_path", "path"];

/** The tools of Claude Code, Gemini CLI, Codex and MCP's filesystem server, by name and in any pack. */
const TABLE: Record<string, Tool> = {
  "Read NotebookRead LSP read_file view_image read_text_file read_media_file read_multiple_files": {
    read: FILE,
  },
  "Write Edit MultiEdit NotebookEdit write_file replace edit_file create_directory": { write: FILE },
  move_file: { read: ["source"], delete: ["source"], write: ["destination"] },
  "Grep grep_search search_file_content grep_files": {
    folder: FOLDER,
    inFolder: "read",
    globs: ["glob", "include", "include_pattern"],
  },
  read_many_files: { inFolder: "read", globs: ["include", "paths"] },
  "Glob glob": { folder: FOLDER, inFolder: "list", globs: ["pattern"] },
  "LS list_directory list_dir directory_tree search_files": { folder: FOLDER, inFolder: "list" },
  "Bash Monitor": SHELL,
  "run_shell_command shell shell_command exec_command local_shell": { ...SHELL, isPowerShell: "on Windows" },
  apply_patch: { patch: ["command", "input", "patch"] },
  PowerShell: { isPowerShell: "always" },
};

export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.entries(TABLE).flatMap(([names, tool]) => names.split(" ").map((name) => [name, tool] as const)),
);

/** The params of any other tool that are taken to name files. */
export const NAMES_FILE = /(?:path|file|file_?name|dir|directory|folder)s?$|^(?:source|destination)$/i;

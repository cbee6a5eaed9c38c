# For `rulebench hook claude-code` and `rulebench hook gemini-cli`. Each rule names both hosts' tools.
# It stops mistakes. It is no sandbox: a script that the agent writes and runs can do what it likes.
version: 1
default: allow # The hook then says nothing, and the host's own settings and prompts apply.
rules:
  - id: secret-files
    effect: block
    reason: That file holds secrets.
    targets: [{ pack: claude-code }, { pack: gemini-cli }]
    conditions:
      - path: file_path
        op: matches
        value: '(^|/)(\.env(\.local|\.production)?|\.npmrc|\.netrc)$|(^|/)\.(ssh|aws)/|\.pem$'
        ignore_case: true

  - id: writes-outside-project
    effect: block
    reason: Files outside the project are not yours to change.
    targets: &writing
      - { pack: claude-code, tool: Write }
      - { pack: claude-code, tool: Edit }
      - { pack: claude-code, tool: MultiEdit }
      - { pack: gemini-cli, tool: write_file }
      - { pack: gemini-cli, tool: replace }
    conditions:
      - { path: file_path, op: path_within, value: &project [/workspace], not: true }

  - id: notebooks-outside-project
    effect: block
    reason: Files outside the project are not yours to change.
    targets: [{ pack: claude-code, tool: NotebookEdit }]
    conditions:
      - { path: notebook_path, op: path_within, value: *project, not: true }

  - id: own-guard-rails
    effect: ask
    reason: This changes the agent's own settings, its policy or git's internals.
    targets: *writing
    conditions:
      - {
          path: file_path,
          op: matches,
          value: '(^|/)(\.(claude|gemini|git)/|policy\.(yaml|json)$)',
          ignore_case: true,
        }

  # A line that cannot be read without running it, such as `$TOOL x` or `sh x.sh`, is unknown and stops here too.
  - id: dangerous-commands
    effect: block
    reason: Commands that could damage the machine or the shared history are not run.
    targets: &shell
      - { pack: claude-code, tool: Bash }
      - { pack: claude-code, tool: Monitor }
      - { pack: gemini-cli, tool: run_shell_command }
    conditions:
      - path: command
        op: command
        value: [sudo, su, dd, mkfs, shutdown, reboot, git push --force, git push -f]
        match: any

  - id: risky-commands
    effect: ask
    reason: That command deletes, publishes or reaches the network.
    targets: *shell
    conditions:
      - path: command
        op: command
        value: [rm, git push, git reset, git clean, npm publish, pnpm publish, curl, wget, ssh, scp]
        match: any

  # An allow rule skips the host's prompt, so every part of the line must be on this list.
  - id: everyday-commands
    effect: allow
    targets: *shell
    conditions:
      - { path: command, op: command, value: [git status, ls, pwd, npm test, pnpm test], match: all }

  - id: unfamiliar-sites
    effect: ask
    reason: That site is not one of the usual places for documentation.
    targets: [{ pack: claude-code, tool: WebFetch }]
    conditions:
      - path: url
        op: host_in
        value: [developer.mozilla.org, nodejs.org, docs.python.org, docs.github.com]
        not: true

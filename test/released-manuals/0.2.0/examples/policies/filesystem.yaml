# For the gateway in front of the MCP filesystem server: read anything it serves, write in one folder.
version: 1
default: block
rules:
  - id: writes-outside-drafts
    effect: block
    reason: Only the drafts folder may be changed.
    targets: &writing [{ tool: write_file }, { tool: edit_file }, { tool: create_directory }]
    conditions:
      - { path: path, op: path_within, value: [/srv/notes/drafts], not: true }

  - id: writes
    effect: allow
    targets: *writing

  - id: moves
    effect: ask
    reason: A move takes the file from where it was.
    targets: [{ tool: move_file }]

  - id: reading
    effect: allow
    targets:
      [
        { tool: "read_*" },
        { tool: "list_*" },
        { tool: "search_*" },
        { tool: "get_*" },
        { tool: directory_tree },
      ]

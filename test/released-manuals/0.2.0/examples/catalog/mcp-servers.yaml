mcpServers:
  files:
    command: npx
    args: ["-y", "@modelcontextprotocol/server-filesystem", "/srv/handbook"]
  crm:
    command: node
    args: [crm-server.js]
    env:
      CRM_TOKEN: ${RULEBENCH_SECRET_CRM}

import { readFileSync } from "node:fs";
import { nameSuggestsWrite } from "@rulebench/tool-policy";
import { expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../test/support/shared-data.js";

test.each([
  "createIssue",
  "slack_post_message",
  "issue_write",
  "calendar.events.delete",
  "send-mail",
  "DROP_TABLE",
  "putHTTPHeader",
  "S3UploadObject",
  "get_or_create_user",
  "merge_and_get_status",
  "create_list",
  "mailing_list_delete",
  "escalate_ticket",
  "transitionJiraIssue",
  "kubectl_drain",
  "browser_click",
  "mark_all_read",
  "run_query",
  "search_replace",
  "check_in_guest",
  "flush_logs",
  "bestellung_stornieren",
])("%s suggests a write", (name) => {
  expect(nameSuggestsWrite(name)).toBe(true);
});

test.each([
  "get_settings",
  "list_commits",
  "get_post",
  "getLastUpdate",
  "list_merge_requests",
  "workflow_run_list",
  "search_and_read",
  "address_book_lookup",
  "dataset",
  "git_status",
  "run_list",
  "issue_read",
  "download_invoice",
  "",
])("%j does not", (name) => {
  expect(nameSuggestsWrite(name)).toBe(false);
});

describeWithSharedData("against the makers' own labels", () => {
  test("precision and recall per server are those in the docs", () => {
    const tools = JSON.parse(readFileSync(sharedPath("data/mcp-tools.json"), "utf8")).map(
      ({ server, name, annotations }) => ({
        server,
        writes: !annotations.readOnlyHint,
        flagged: nameSuggestsWrite(name),
      }),
    );
    const share = (part, whole) => `${Math.round((100 * part) / whole)}% (${part}/${whole})`;
    const rows = [...new Set(tools.map((tool) => tool.server))].map((server) => {
      const own = tools.filter((tool) => tool.server === server);
      const flagged = own.filter((tool) => tool.flagged);
      const writes = own.filter((tool) => tool.writes);
      const right = flagged.filter((tool) => tool.writes).length;
      expect(right / writes.length, server).toBeGreaterThanOrEqual(server === "notion" ? 0.8 : 0.9);
      return `| ${server} | ${own.length} | ${share(right, flagged.length)} | ${share(right, writes.length)} |`;
    });
    const docs = readFileSync(new URL("../README.md", import.meta.url), "utf8");
    expect(docs.replace(/ +/g, " ")).toContain(rows.join("\n"));
  });
});

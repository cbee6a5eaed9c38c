import { unwrap } from "@rulebench/client";
import { Argument, type Command } from "commander";
import { connect } from "../analysis/inputs.js";
import { InputError } from "../exit.js";
import { addServiceOptions, type ServiceOptions } from "../service/options.js";
import { print } from "../terminal/output.js";
import { printable, printableJson } from "../terminal/printable.js";
import { type Approval, detailLines, listLines } from "./wording.js";

interface Options extends ServiceOptions {
  readonly all?: boolean;
  readonly note?: string;
  readonly json?: boolean;
}

const ACTIONS = ["list", "show", "approve", "deny"] as const;

export function define(command: Command): void {
  command
    .description("List the requests that wait for approval, show one in full, or answer it.")
    .addArgument(new Argument("[action]", "what to do").choices(ACTIONS).default("list"))
    .argument("[id]", "the request, for show, approve and deny")
    .option("--all", "with list: also those that are answered or expired")
    .option("--note <text>", "with approve or deny: why")
    .option("--json", "print one request a line, as JSON");
  addServiceOptions(command).action(approvals);
}

async function approvals(
  action: (typeof ACTIONS)[number],
  id: string | undefined,
  options: Options,
): Promise<void> {
  if (options.note !== undefined && action !== "approve" && action !== "deny")
    throw new InputError("--note goes with approve or deny.");
  if (action === "list") return list(options);
  if (id === undefined)
    throw new InputError(`Say which request to ${action}. rulebench approvals lists their ids.`);
  if (action === "show") return show(id, options);

  const body = { approved: action === "approve", note: options.note };
  const answered = await unwrap(
    connect(options).POST("/api/v1/approvals/{id}/answer", { params: { path: { id } }, body }),
  );
  const { tool, user } = answered.call;
  const what = `${tool} for ${answered.user_name ?? user.id}`;
  const said = body.approved ? `Approved ${what}. It runs when the call is made again.` : `Denied ${what}.`;
  print(options.json ? printableJson(answered) : printable(said));
}

async function list(options: Options): Promise<void> {
  const client = connect(options);
  const found: Approval[] = [];
  let cursor: string | undefined;
  do {
    const query = { status: options.all ? undefined : ("pending" as const), cursor, limit: 100 };
    const page = await unwrap(client.GET("/api/v1/approvals", { params: { query } }));
    found.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  for (const line of options.json ? found.map(printableJson) : listLines(found, options)) print(line);
}

async function show(id: string, options: Options): Promise<void> {
  const client = connect(options);
  const read = (cursor?: string) =>
    unwrap(client.GET("/api/v1/approvals/{id}", { params: { path: { id }, query: { cursor } } }));
  const approval = await read();
  const earlier = approval.earlier_calls;
  while (earlier?.next_cursor) {
    const more = (await read(earlier.next_cursor)).earlier_calls;
    earlier.items.push(...(more?.items ?? []));
    earlier.next_cursor = more?.next_cursor ?? null;
  }
  print(options.json ? printableJson(approval) : detailLines(approval).join("\n"));
}

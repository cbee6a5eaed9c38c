import { resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  backUp,
  createSignInLink,
  listAdmins,
  openService,
  operatorIn,
  restore,
  type Service,
  StartUpError,
} from "@rulebench/service";
import { addressOf } from "./operating/address.js";

const USAGE = `Usage, with the same settings as the server:
  npm run sign-in-link -- [--workspace NAME] [--member ID]
  npm run backup -- FILE [--workspace NAME]
  npm run restore -- FILE`;

interface Options {
  readonly workspace?: string;
  readonly member?: string;
}

async function printSignInLinks(service: Service, { workspace, member }: Options): Promise<void> {
  const admins = (await listAdmins(service)).filter(
    ({ workspace_id, workspace_name, id }) =>
      [undefined, workspace_id, workspace_name].includes(workspace) && [undefined, id].includes(member),
  );
  if (admins.length === 0) throw new StartUpError("This database has no such admin.");
  const oldestOfEach = admins.filter(
    (admin, index) => admin.workspace_id !== admins[index - 1]?.workspace_id,
  );
  for (const { workspace_id, workspace_name, id, name } of oldestOfEach) {
    const { path } = await createSignInLink(service, operatorIn(workspace_id), id);
    console.log(
      `${JSON.stringify(name)} in ${JSON.stringify(workspace_name)}:\n  ${addressOf(service.settings, service.settings.port)}${path}`,
    );
  }
}

function report(done: string, { workspaces, rows }: Awaited<ReturnType<typeof restore>>): void {
  console.log(`${done} ${workspaces.map(({ name }) => JSON.stringify(name)).join(", ")}: ${rows} rows.`);
}

function commandOf(args: string[]): (service: Service) => Promise<void> {
  const options = { workspace: { type: "string" }, member: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [name, given, ...extra] = positionals;
  if (name === "sign-in-link" && !given) return (service) => printSignInLinks(service, values);
  if (!given || extra.length > 0 || values.member) throw new StartUpError(USAGE);
  // npm runs scripts from the checkout's root, wherever it was called.
  const file = resolve(process.env.INIT_CWD ?? ".", given);
  if (name === "backup")
    return async (service) => report("Backed up", await backUp(service, file, values.workspace));
  if (name === "restore" && !values.workspace)
    return async (service) => report("Restored", await restore(service, file));
  throw new StartUpError(USAGE);
}

try {
  const command = commandOf(process.argv.slice(2));
  const service = await openService(process.env);
  await command(service).finally(service.close);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

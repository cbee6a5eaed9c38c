import { type Command, Option } from "commander";
import { InputError } from "../exit.js";

export interface ServiceOptions {
  readonly url?: string;
  readonly key?: string;
}

export interface ServiceAddress {
  readonly url: string;
  readonly key: string;
}

/** Adds `--url` and `--key`, which the environment may supply. */
export function addServiceOptions(command: Command): Command {
  return command
    .addOption(new Option("--url <url>", "address of the Rulebench service").env("RULEBENCH_URL"))
    .addOption(new Option("--key <key>", "API key; the variable keeps it out of `ps`").env("RULEBENCH_KEY"));
}

/** Where the service is and the key to use, or an error that says which is missing. */
export function serviceAddress({ url, key }: ServiceOptions): ServiceAddress {
  if (!url) throw new InputError("Say where the service is, with --url or RULEBENCH_URL.");
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new InputError(`The service's address must be a URL such as http://127.0.0.1:3000, not "${url}".`);
  }
  if (!key?.trim()) throw new InputError("Give an API key, with --key or RULEBENCH_KEY.");
  return { url: url.replace(/\/+$/, ""), key: key.trim() };
}

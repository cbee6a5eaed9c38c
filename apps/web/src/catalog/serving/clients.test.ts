import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLIENTS, endpointOf } from "./clients.js";

const ORIGIN = "https://rulebench.example.com";

/** What a shell passes to the client. */
const argumentsOf = (command) =>
  execFileSync("sh", ["-c", command.replace(/^\w+/gm, "printf '%s\\n'")], {
    env: { PATH: process.env.PATH, RULEBENCH_KEY: "rbk_test" },
    encoding: "utf8",
  }).split("\n");

test.skipIf(process.platform === "win32").each([
  ["orders", "orders", "orders"],
  ["--Bob's (EU) $HOME/#1!", "Bob-s-EU-HOME-1", "--Bob's%20(EU)%20%24HOME%2F%231!"],
  ["注文", "rulebench", "%E6%B3%A8%E6%96%87"],
])("each client is given the pack %s under a plain name, at its own address", (pack, name, path) => {
  const url = `${ORIGIN}/mcp/${path}`;
  for (const client of CLIENTS) {
    const [withKey, withSignOn] = [client.withKey, client.withSignOn].map(
      (setUp) => setUp(endpointOf(ORIGIN, pack)).text,
    );
    expect(withKey).toMatch(/rulebench.key/i);
    expect(withSignOn).not.toMatch(/key|bearer/i);
    for (const text of [withKey, withSignOn]) {
      if (text.startsWith("{")) {
        const { servers, mcpServers } = JSON.parse(text);
        expect(servers ?? mcpServers).toMatchObject({ [name]: { url } });
      } else expect(argumentsOf(text)).toEqual(expect.arrayContaining([name, url]));
    }
  }
});

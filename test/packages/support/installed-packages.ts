import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { PUBLISHED, ROOT, readManifest } from "../../../scripts/published-packages.mjs";
import { follow } from "../../manual/follow.js";
import { startServer } from "../../support/server.js";
import { INSTALL_TIMEOUT_MS } from "./project.js";

const EXAMPLE = readFileSync(join(ROOT, "examples/embed.mjs"), "utf8");
const ENTRIES = PUBLISHED.flatMap(({ folder, entries }) =>
  entries.map(({ specifier, file }) => ({ specifier, built: join(folder, "dist", `${file}.js`) })),
);

/** What must work however the packages were installed. `installedAs` gives the name by which an entry point is imported. */
export function testInstalledPackages(project, installedAs) {
  const node = (file, code) => {
    project.write(file, code);
    return project.run("node", [file]);
  };
  const rulebench = (args, input) =>
    project.run(join(project.folder, "node_modules/.bin/rulebench"), args, input);

  test("the README's example runs as an ES module", async () => {
    expect(await node("example.mjs", EXAMPLE)).toBe("block big-refunds");
  });

  test("the README's example runs as CommonJS", async () => {
    const required = EXAMPLE.replace(/^import (.+) from (.+);/gm, "const $1 = require($2);");

    expect(await node("example.cjs", required)).toBe("block big-refunds");
  });

  test.for([
    ["import", "mjs", "await import"],
    ["require", "cjs", "require"],
  ])("%s loads every export of every entry point", async ([, extension, load]) => {
    const lists = ENTRIES.map(({ specifier }) => `Object.keys(${load}("${installedAs(specifier)}")).sort()`);
    const expected = await Promise.all(ENTRIES.map(({ built }) => import(pathToFileURL(built).href)));

    const printed = await node(`entries.${extension}`, `console.log(JSON.stringify([${lists}]));`);

    expect(JSON.parse(printed)).toEqual(expected.map((exports) => Object.keys(exports).sort()));
  });

  test("editors' JSON Schemas are included", async () => {
    const code = `for (const name of ["policy", "policy-tests"])
      console.log(require("@rulebench/policy-core/" + name + ".schema.json").type);`;

    expect(await node("schemas.cjs", code)).toBe("object\nobject");
  });

  test.for([
    ["node16", "node16", ["typed.mts", "typed.cts"]],
    ["bundler", "esnext", ["typed.mts"]],
  ])(
    "the example and every entry point type-check under %s resolution",
    { timeout: INSTALL_TIMEOUT_MS },
    async ([resolution, module, files]) => {
      const code = `${EXAMPLE}
      ${ENTRIES.map(({ specifier }, index) => `export * as entry${index} from "${installedAs(specifier)}";`).join("\n")}
      // @ts-expect-error A call names its tool.
      policy.decide({ user });
      // @ts-expect-error There is no such effect.
      decision.effect === "maybe";`;
      for (const file of files) project.write(file, code);
      const options = [
        "--noEmit",
        "--skipDefaultLibCheck",
        "--strict",
        "--target",
        "es2023",
        "--module",
        module,
        "--moduleResolution",
        resolution,
      ];

      expect(
        await project.run("node", [join(ROOT, "node_modules/typescript/bin/tsc"), ...options, ...files]),
      ).toBe("");
    },
  );

  test("the rulebench command writes a policy, checks calls and answers a hook", async () => {
    expect(await rulebench(["--version"])).toBe(readManifest(ROOT).version);
    await rulebench(["init", "--template", "coding-agent"]);
    const params = { file_path: ".env" };

    const checking = rulebench(
      ["check", "--policy", "policy.yaml", "--json"],
      JSON.stringify({ tool: "Read", pack: "claude-code", params }),
    );
    // It ends with a failure, because the call is not allowed.
    await expect(checking).rejects.toThrow('"effect":"block","decided_by":"rule","rule_id":"secret-files"');

    const event = JSON.stringify({ tool_name: "Read", tool_input: params });
    const answer = JSON.parse(await rulebench(["hook", "claude-code", "--policy", "policy.yaml"], event));
    expect(answer.hookSpecificOutput.permissionDecision).toBe("deny");
  });

  test("the tutorial runs from its first rule to its history", { timeout: INSTALL_TIMEOUT_MS }, async ({
    onTestFinished,
  }) => {
    const server = await startServer();
    onTestFinished(server.stop);
    const { admin, addService } = await server.workspace();
    const folder = join(project.folder, "tutorial");
    mkdirSync(folder);
    symlinkSync(join(project.folder, "node_modules"), join(folder, "node_modules"));

    await follow("docs/tutorial.md", {
      folder,
      env: { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key, AGENT_KEY: (await addService()).key },
      edit: (text) => text.replace(/@rulebench\/[\w/-]+/g, installedAs),
    });

    expect((await admin.ok.get("/approvals")).items).toMatchObject([{ status: "used" }]);
  });

  test("the rulebench command loads a subcommand that needs the connectors", async () => {
    expect(await rulebench(["judge", "--help"])).toContain("Usage: rulebench judge");
  });
}

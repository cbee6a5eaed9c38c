import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Each package and app. Its `entries` are what users import, and the built file without its extension. */
export const WORKSPACE = ["packages", "apps"]
  .flatMap((parent) =>
    readdirSync(join(ROOT, parent), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ name, folder: join(ROOT, parent, name) })),
  )
  // git leaves a removed package's folder behind if it has been built.
  .filter(({ folder }) => existsSync(join(folder, "package.json")))
  .map(({ name, folder }) => {
    const manifest = readManifest(folder);
    const entries = Object.entries(manifest.exports ?? {})
      .filter(([, target]) => target.import)
      .map(([subpath, target]) => ({
        specifier: manifest.name + subpath.slice(1),
        file: target.import.default.replace(/^\.\/dist\/|\.js$/g, ""),
      }));
    return { name, folder, manifest, entries };
  });

export const PUBLISHED = WORKSPACE.filter(({ manifest }) => !manifest.private);

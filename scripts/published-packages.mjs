import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Each package that is not private. Its `entries` are what users import, and the built file without its extension. */
export const PUBLISHED = ["packages", "apps"]
  .flatMap((parent) =>
    readdirSync(join(ROOT, parent), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ name, folder: join(ROOT, parent, name) })),
  )
  .map(({ name, folder }) => {
    const manifest = readManifest(folder);
    const entries = Object.entries(manifest.exports ?? {})
      .filter(([, target]) => target.import)
      .map(([subpath, target]) => ({
        specifier: manifest.name + subpath.slice(1),
        file: target.import.default.replace(/^\.\/dist\/|\.js$/g, ""),
      }));
    return { name, folder, manifest, entries };
  })
  .filter(({ manifest }) => !manifest.private);

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../../../", import.meta.url));

export const examplePath = (name) => `${REPOSITORY}examples/policies/${name}`;
export const exampleText = (name) => readFileSync(examplePath(name), "utf8");

import type { Options } from "tsup";

type Entries = Record<string, string>;

/** A published package: ESM, CommonJS and types, with code shared between its entry points. */
export function library(entry: Entries, overrides: Options = {}): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2023",
    tsconfig: "tsconfig.build.json",
    dts: true,
    splitting: true,
    clean: true,
    ...overrides,
  };
}

/** Code that only Node runs and nobody imports from outside: ESM alone. */
export function program(entry: Entries, overrides: Options = {}): Options {
  return {
    entry,
    format: "esm",
    target: "node20",
    tsconfig: "../../tsconfig.base.json",
    removeNodeProtocol: false,
    clean: true,
    ...overrides,
  };
}

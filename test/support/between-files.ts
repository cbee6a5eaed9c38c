// Test files share a process, so that the sources load once. This undoes what one might leave for the next.
import { afterAll, vi } from "vitest";

const env = { ...process.env };

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
});

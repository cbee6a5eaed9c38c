import { fileURLToPath } from "node:url";
import { afterAll, beforeEach } from "vitest";
import { startModelServer, verdict } from "../../../../test/support/model-server.js";
import { rulebench } from "../support/rulebench.js";

export const EXAMPLES = fileURLToPath(new URL("../../../../examples/judged-rules", import.meta.url));

/** A scripted model, and the command pointed at it. */
export async function useModel() {
  const model = await startModelServer(verdict("ALLOW"));
  afterAll(() => model.close());
  beforeEach(() => model.reset());
  return {
    model,
    run: (args, options = {}) => rulebench(args, { cwd: EXAMPLES, env: model.env(), ...options }),
  };
}

import { cachedPerWorkspace } from "@rulebench/service";
import { expect, onTestFinished, test, vi } from "vitest";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

test("an idle workspace leaves the cache, and one in use stays", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const [idle, busy] = [await server.workspace(), await server.workspace()];
  const loads = [];
  const read = cachedPerWorkspace((_service, id) => loads.push(id));

  await read(server.service, idle.id);
  for (let minute = 0; minute < 11; minute++) {
    await read(server.service, busy.id);
    vi.advanceTimersByTime(60_000);
  }
  await read(server.service, idle.id);

  expect(loads).toEqual([idle.id, busy.id, idle.id]);
});

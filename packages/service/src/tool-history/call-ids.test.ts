import { expect, test, vi } from "vitest";
import { newCallId, timeOfCallId } from "./call-ids.js";

test("ids keep their order within a millisecond, and follow a clock that is put right", () => {
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2099, 0));
  const ids = Array.from({ length: 1000 }, newCallId);
  clock.mockReturnValue(Date.UTC(2026, 0));
  const later = newCallId();
  clock.mockRestore();

  expect(ids.toSorted()).toEqual(ids);
  expect(timeOfCallId(later)).toBe("2026-01-01T00:00:00.000Z");
});

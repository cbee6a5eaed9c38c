import { v7 } from "uuid";

let seq = 0;

/** Tool History takes a call's time from its id. Left to itself, `v7` would stay ahead of a clock that had once been wrong. */
export const newCallId = (): string => v7({ msecs: Date.now(), seq: seq++ });

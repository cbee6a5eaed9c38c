export { replayHistory } from "./replay-history.js";
export { deleteReplay, getReplay, listReplays, startReplay } from "./replays.js";
export { ReplayDetail, ReplayRequest, ReplaySummary } from "./schemas.js";

export { HistoryNames, HistoryNamesQuery, listHistoryNames } from "./names.js";
export {
  countToolHistory,
  getRecordedCall,
  HistoryPage,
  HistoryQuery,
  listToolHistory,
  readToolHistory,
  scopeFor,
} from "./reading.js";
export { CallReport, recordReport, reportOutcome } from "./recording.js";
export { HistoryFilters, Outcome as CallOutcome, RecordedCall } from "./schemas.js";
export { getHistorySettings, HistorySettings, saveHistorySettings } from "./settings.js";
export { HistorySummary, summariseToolHistory } from "./summary.js";

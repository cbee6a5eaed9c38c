export { HistoryNames, HistoryNamesQuery, listHistoryNames } from "./names.js";
export {
  countToolHistory,
  getRecordedCall,
  HistoryPage,
  HistoryQuery,
  isForInbox,
  listToolHistory,
  ownRecordedCall,
  readToolHistory,
  scopeFor,
} from "./reading.js";
export { CallReport, historyRecorder, recordReport } from "./recording.js";
export { HistoryFilters, RecordedCall } from "./schemas.js";
export { getHistorySettings, HistorySettings, saveHistorySettings } from "./settings.js";
export { HistorySummary, summariseToolHistory } from "./summary.js";

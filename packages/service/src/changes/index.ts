export * from "./record-change.js";

// For sibling packages only. It may change in any release.
export { type History, type HistoryMark, openHistory } from "./history.js";

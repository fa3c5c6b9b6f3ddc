// For sibling packages only. It may change in any release.
export { type History, openHistory } from "./history.js";

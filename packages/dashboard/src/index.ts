export type { Outbox } from "@vicander/outbox";
export type { AuthorizeOperator } from "./access.js";
export { createDashboard, type Dashboard, type DashboardOptions } from "./dashboard.js";
export type { OperatorAccess } from "./access.js";

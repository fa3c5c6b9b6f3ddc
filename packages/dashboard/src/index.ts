export type { Outbox } from "@vicander/outbox";
export type { AuthorizeOperator, OperatorAccess } from "./access.js";
export { createDashboard, type Dashboard, type DashboardOptions } from "./dashboard.js";

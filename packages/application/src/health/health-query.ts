import { dependency } from "@vicander/core/internal";
import { query } from "../declaring.js";
import type { Query } from "../use-case.js";
import { checkHealth } from "./check-health.js";
import type { Health } from "./findings.js";

type Check = () => Promise<Health>;

/** `app.health()` as a query, to list in an HTTP or MCP server. */
export const HealthQuery: Query<{}, Health, never> = query("Health", {
  description: "Whether the system is ok, degraded or unhealthy, with the reason for each finding",
  input: {},
  uses: { check: dependency<never, Check, Check>({ bind: (scope) => () => checkHealth(scope.host) }) },
  // Opening a transaction would hang with the database, before the deadline had begun.
  transaction: false,
  execute: (_, { check }) => check(),
});

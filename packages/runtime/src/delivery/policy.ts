import { BusinessError, InfrastructureError } from "@vicander/core";
import { failureText } from "./failure-text.js";

/** What becomes of a delivery once an attempt at it is over. */
export interface Ending {
  readonly state: "handled" | "rejected" | "retrying" | "dead";
  /** Whether the attempt counts. One that was cut short through no fault of the handler's does not. */
  readonly spent: boolean;
  readonly error?: string;
  /** How long a `retrying` delivery waits. */
  readonly waitMs?: number;
}

export interface RetryPolicy {
  readonly maxRetries: number;
  readonly retryOn: readonly string[];
  readonly retryOnConflict: number;
  backoffMs(retry: number): number;
}

/** How often an event has been let off since it last spent an attempt. */
export interface Pardons {
  readonly outages: number;
  readonly conflicts: number;
}

export const HANDLED: Ending = { state: "handled", spent: true };
/** For an attempt that was cut short. It leaves no trace. */
export const EXCUSED: Ending = { state: "retrying", spent: false };
export const NO_PARDONS: Pardons = { outages: 0, conflicts: 0 };

/** An event that loses its connection more often than this, while claims keep working, is itself the cause. */
const OUTAGES_FORGIVEN = 3;
const CONFLICTS = ["stale_aggregate", "transaction_conflict"];

/** What becomes of a delivery whose attempt of this number, counted from 1, threw. */
export function decide(
  thrown: unknown,
  attempt: number,
  pardons: Pardons,
  policy: RetryPolicy,
): { ending: Ending; pardons?: Pardons } {
  const { code = "", message = "", details = {} } = thrown instanceof InfrastructureError ? thrown : {};
  const { outages, conflicts } = pardons;
  if (code === "database_unavailable" && outages < OUTAGES_FORGIVEN) {
    return { ending: EXCUSED, pardons: { outages: outages + 1, conflicts } };
  }
  if (CONFLICTS.includes(code) && conflicts < policy.retryOnConflict) {
    return { ending: EXCUSED, pardons: { outages, conflicts: conflicts + 1 } };
  }
  if (code === "retry_later")
    return { ending: { ...EXCUSED, error: `${code}: ${message}`, waitMs: Number(details.afterMs) || 0 } };
  const failure = { spent: true, error: failureText(thrown) };
  if (thrown instanceof BusinessError && !policy.retryOn.some((listed) => thrown.has(listed))) {
    return { ending: { ...failure, state: "rejected" } };
  }
  if (code === "undecodable_event" || attempt > policy.maxRetries) return { ending: { ...failure, state: "dead" } };
  return { ending: { ...failure, state: "retrying", waitMs: policy.backoffMs(attempt) } };
}

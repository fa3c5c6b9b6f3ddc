import { BusinessError, InfrastructureError } from "@vicander/core";
import { describeError } from "@vicander/core/internal";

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
  backoffMs(retry: number): number;
}

export const HANDLED: Ending = { state: "handled", spent: true };
export const EXCUSED: Ending = { state: "retrying", spent: false };

/** 1 s doubling to 5 min, less up to a quarter, so that what failed together does not return together. */
export function defaultBackoffMs(retry: number): number {
  return Math.min(300_000, 1000 * 2 ** (retry - 1)) * (1 - Math.random() / 4);
}

/** For a delivery whose attempt of this number, counted from 1, threw. */
export function endingAfter(thrown: unknown, attempt: number, policy: RetryPolicy): Ending {
  const failure = { spent: true, error: describeError(thrown) };
  if (thrown instanceof BusinessError) return { ...failure, state: "rejected" };
  const hopeless = thrown instanceof InfrastructureError && thrown.code === "undecodable_event";
  if (hopeless || attempt > policy.maxRetries) return { ...failure, state: "dead" };
  return { ...failure, state: "retrying", waitMs: policy.backoffMs(attempt) };
}

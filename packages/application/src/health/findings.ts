import type { HandlerStatus, SagaStats } from "@vicander/core";

export interface HealthOptions {
  /** How long an event may wait for a handler. Default: 60,000. */
  maxOutboxAgeMs?: number | undefined;
  /** How long an event may wait for a projection. Default: 60,000. */
  maxProjectionLagMs?: number | undefined;
  /** How long a timer or a schedule's tick may be overdue. Default: 60,000. */
  maxTimerDelayMs?: number | undefined;
  /** How many unresolved dead letters there may be, over all handlers. Default: 0. */
  maxDeadLetters?: number | undefined;
  /** How long to wait for the database. Default: 3,000. */
  timeoutMs?: number | undefined;
}

export type HealthLimits = Record<keyof HealthOptions, number>;

export interface HealthFinding {
  /** Later releases may add codes. */
  readonly code:
    | "database_unavailable"
    | "database_timeout"
    | "outbox_unreadable"
    | "dead_letters"
    | "outbox_backlog"
    | "projection_lag"
    | "orphaned_work"
    | "overdue_timers"
    | "stuck_sagas"
    | "unclaimed_events"
    | "broker_unavailable"
    | "too_many_watchers"
    | "paused";
  /** The handler or projection it is about, or `null` for the database and for timers. */
  readonly handler: string | null;
  readonly reason: string;
}

/** It is plain JSON. */
export interface Health {
  /** `unhealthy` when the database cannot be used, and `degraded` with any other finding. */
  readonly status: "ok" | "degraded" | "unhealthy";
  readonly findings: readonly HealthFinding[];
  /** Every `retryable` handler and projection. Empty when unhealthy. */
  readonly handlers: readonly HandlerStatus[];
}

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const duration = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${Math.round(ms / 100) / 10} s`);

export function findingsOf(handlers: readonly HandlerStatus[], limits: HealthLimits): HealthFinding[] {
  const allDeadLetters = handlers.reduce((sum, { deadLetters }) => sum + deadLetters, 0);
  return handlers.flatMap(({ name, kind, pending, oldestPendingAgeMs, deadLetters, orphanedTypes, paused, cutOff }) => {
    const findings: HealthFinding[] = [];
    const report = (code: HealthFinding["code"], text: string) =>
      findings.push({ code, handler: name, reason: `The ${kind} "${name}" has ${text}.` });
    if (deadLetters > 0 && allDeadLetters > limits.maxDeadLetters) {
      report("dead_letters", `${count(deadLetters, "dead letter")}. Fix the cause, then replay or discard`);
    }
    if (cutOff) report("broker_unavailable", "lost its broker, and goes on trying. The log has the cause");
    const maxAgeMs = kind === "projection" ? limits.maxProjectionLagMs : limits.maxOutboxAgeMs;
    if (paused)
      report("paused", `been paused, with ${count(pending, "event")} waiting. Resume it with \`vic outbox resume\``);
    else if (oldestPendingAgeMs !== null && oldestPendingAgeMs > maxAgeMs) {
      report(
        kind === "projection" ? "projection_lag" : "outbox_backlog",
        `${count(pending, "event")} waiting, the oldest for ${duration(oldestPendingAgeMs)}; the limit is ${duration(maxAgeMs)}`,
      );
    }
    if (orphanedTypes.length > 0) {
      report(
        "orphaned_work",
        `work that no running node can take: ${orphanedTypes.join(", ")}. Start a node that has it, name it in renamedFrom, or retire it`,
      );
    }
    return findings;
  });
}

export function timerFindingsOf(overdue: { count: number; longestMs: number }, limits: HealthLimits): HealthFinding[] {
  if (overdue.longestMs <= limits.maxTimerDelayMs) return [];
  const reason = `Overdue: ${count(overdue.count, "timer")}, the first by ${duration(overdue.longestMs)}; the limit is ${duration(limits.maxTimerDelayMs)}. Start a worker, or end the transaction that holds the aggregate.`;
  return [{ code: "overdue_timers", handler: null, reason }];
}

export const WATCHERS_REFUSED: HealthFinding = {
  code: "too_many_watchers",
  handler: null,
  reason: "This node has refused a live query's watcher in the last minute. Add nodes, or raise maxWatchers.",
};

export function sagaFindingsOf(
  name: string,
  { stuck, unclaimed }: Pick<SagaStats, "stuck" | "unclaimed">,
): HealthFinding[] {
  const finding = (code: HealthFinding["code"], instances: number, text: string): HealthFinding[] =>
    instances > 0
      ? [{ code, handler: name, reason: `The saga "${name}" has ${count(instances, "instance")} ${text}.` }]
      : [];
  return [
    ...finding("stuck_sagas", stuck, "stuck. Fix the cause, then run `vic saga retry`"),
    ...finding(
      "unclaimed_events",
      unclaimed,
      "with events that no step took. See them with `vic saga list --unclaimed`",
    ),
  ];
}

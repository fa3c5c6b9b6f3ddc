import type { HandlerStatus } from "@vicander/core";
import { forgetOldActivity } from "../operations/activity.js";
import { applyPolicy } from "../operations/dead-letter-policy.js";
import { prune } from "../operations/prune.js";
import type { Parts } from "../parts.js";
import { forgetExpiredKeys } from "../storage/inbox-keys.js";
import { Repeater } from "../timing.js";
import type { Worker } from "./worker.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

type Task = (stopping: AbortSignal) => Promise<unknown>;

/** Logs work that nobody can take, and a backlog that is over a minute old and larger than at the last look. */
function watchBacklog({ node, host }: Parts): Task {
  const { logger } = host.telemetry;
  let before: readonly HandlerStatus[] = [];
  return async () => {
    const statuses = await node.status();
    for (const { name: handler, pending, oldestPendingAgeMs, orphanedTypes: types, paused } of statuses) {
      const grew = pending > (before.find(({ name }) => name === handler)?.pending ?? 0);
      if (grew && !paused && (oldestPendingAgeMs ?? 0) > MINUTE_MS) {
        logger.warn({ handler, pending, oldestPendingAgeMs }, "backlog growing");
      }
      if (types.length > 0) logger.warn({ handler, types }, "orphaned work");
    }
    before = statuses;
  };
}

/** What a started node does on a timer, and a drain with a deadline does once. */
export function housekeeping(parts: Parts): Record<"sweep" | "tidy", Task> {
  const { deadLetters, retention } = parts.settings;
  return {
    sweep: async (stopping) => (deadLetters.policy || deadLetters.maxReplays) && applyPolicy(parts, stopping),
    async tidy(signal) {
      await forgetOldActivity(parts.tables);
      if (parts.host.companions.size > 0) await forgetExpiredKeys(parts.tables, parts.host, signal);
      if (retention) await prune(parts.tables, { olderThanMs: retention.olderThanMs, signal });
    },
  };
}

/** Starts what a delivering node does unasked. Returns the function that stops it all. */
export function startDuties(parts: Parts, worker: Worker): () => Promise<unknown> {
  const { settings, host, registration, wakeUps } = parts;
  const every = (intervalMs: number, task: Task) =>
    new Repeater(
      intervalMs,
      (stopping) => registration.handlers().then(() => stopping.aborted || task(stopping)),
      (error) => worker.context.trouble(error),
    );

  const { sweep, tidy } = housekeeping(parts);
  const sweeps = every(settings.deadLetters.sweepIntervalMs ?? MINUTE_MS, sweep);
  const repeaters = [
    every(settings.pollIntervalMs, () => worker.poll()),
    every(MINUTE_MS, watchBacklog(parts)),
    every(settings.retention?.intervalMs ?? HOUR_MS, tidy),
    sweeps,
  ];
  const others = [
    wakeUps.listen(),
    host.telemetry.observeBacklog(parts.node),
    host.telemetry.on("deadLetter", () => sweeps.hurry()),
  ];
  return () => Promise.all([...repeaters.map((repeater) => repeater.stop()), ...others.map((stop) => stop())]);
}

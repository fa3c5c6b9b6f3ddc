import type { HandlerStatus } from "@vicander/core";
import type { Engine } from "../engine.js";
import { forgetOldActivity } from "../operations/activity.js";
import { applyPolicy } from "../operations/dead-letter-policy.js";
import { prune } from "../operations/prune.js";
import { Repeater } from "../timing.js";
import type { Worker } from "./worker.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** Logs work that nobody can take, and a backlog that is over a minute old and larger than at the last look. */
function watchBacklog(engine: Engine): () => Promise<void> {
  const { logger } = engine.host.telemetry;
  let before: readonly HandlerStatus[] = [];
  return async () => {
    const statuses = await engine.status();
    for (const { name: handler, pending, oldestPendingAgeMs, orphanedTypes: types } of statuses) {
      const grew = pending > (before.find(({ name }) => name === handler)?.pending ?? 0);
      if (grew && (oldestPendingAgeMs ?? 0) > MINUTE_MS) {
        logger.warn({ handler, pending, oldestPendingAgeMs }, "backlog growing");
      }
      if (types.length > 0) logger.warn({ handler, types }, "orphaned work");
    }
    before = statuses;
    await forgetOldActivity(engine.tables);
  };
}

/** Starts what a delivering node does unasked. Returns the function that stops it all. */
export function startDuties(engine: Engine, worker: Worker): () => Promise<unknown> {
  const { settings, tables, host } = engine;
  const { deadLetters, retention } = settings;
  const every = (intervalMs: number, task: (stopping: AbortSignal) => Promise<unknown>) =>
    new Repeater(
      intervalMs,
      (stopping) => engine.registration.handlers().then(() => stopping.aborted || task(stopping)),
      (error) => worker.context.trouble(error),
    );

  const repeaters = [every(settings.pollIntervalMs, () => worker.poll()), every(MINUTE_MS, watchBacklog(engine))];
  const others = [engine.wakeUps.listen(), host.telemetry.observeBacklog(() => engine.status())];
  if (deadLetters.policy || deadLetters.maxReplays) {
    const sweeps = every(deadLetters.sweepIntervalMs ?? MINUTE_MS, (stopping) => applyPolicy(engine, stopping));
    repeaters.push(sweeps);
    others.push(host.telemetry.on("deadLetter", () => sweeps.hurry()));
  }
  if (retention) {
    const { olderThanMs, intervalMs = HOUR_MS } = retention;
    repeaters.push(every(intervalMs, (signal) => prune(tables, { olderThanMs, signal })));
  }
  return () => Promise.all([...repeaters.map((repeater) => repeater.stop()), ...others.map((stop) => stop())]);
}

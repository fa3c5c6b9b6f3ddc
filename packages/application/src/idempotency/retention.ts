import { setTimeout as pause } from "node:timers/promises";
import { checkOptions, type Host, option } from "@vicander/core/internal";
import { type controlsOf, detached } from "@vicander/runtime";

export interface IdempotencyOptions {
  /** Forgets old keys, and the results stored with them, in a started app and in `drain({…})`. Default: they are kept. */
  retention?:
    | {
        olderThanMs: number;
        /** How often a started app looks. Default: an hour, or `olderThanMs` if that is shorter. */
        intervalMs?: number | undefined;
      }
    | undefined;
}

const HOUR_MS = 3_600_000;
const SHORTEST_DEFAULT_INTERVAL_MS = 1000;
const CENTURY_MS = 100 * 365 * 24 * HOUR_MS;

export function checkAge(owner: string, given: object, others = {}): void {
  checkOptions(owner, given, { olderThanMs: option.required(option.integer(0, CENTURY_MS)), ...others });
}

export function keyRetention(
  { store, telemetry }: Host,
  options: IdempotencyOptions,
): Parameters<typeof controlsOf>[2] {
  checkOptions("createApp(), in idempotency,", options, { retention: option.any });
  const { retention } = options;
  if (retention === undefined) return undefined;
  checkAge("createApp(), in idempotency.retention,", retention, { intervalMs: option.integer(1) });
  const { olderThanMs, intervalMs = Math.min(HOUR_MS, Math.max(olderThanMs, SHORTEST_DEFAULT_INTERVAL_MS)) } =
    retention;

  async function run(signal: AbortSignal): Promise<void> {
    try {
      await store?.idempotency.prune(olderThanMs, signal);
    } catch (error) {
      if (!signal.aborted) telemetry.logger.warn({ err: error }, "pruning idempotency keys failed");
    }
  }

  async function repeat(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await run(signal);
      await pause(intervalMs, undefined, { signal, ref: false }).catch(() => {});
    }
  }

  let running: { stopping: AbortController; ended: Promise<void> } | undefined;
  return {
    run,
    start() {
      const stopping = new AbortController();
      running ??= { stopping, ended: detached(() => repeat(stopping.signal)) };
    },
    async stop() {
      const { stopping, ended } = running ?? {};
      running = undefined;
      stopping?.abort();
      await ended;
    },
  };
}

import { setTimeout as pause } from "node:timers/promises";
import { InfrastructureError } from "@vicander/core";
import type { Host } from "@vicander/core/internal";
import type { UseCaseDefinition } from "./use-case.js";

const CONFLICTS = ["stale_aggregate", "transaction_conflict"];
const FIRST_WINDOW_MS = 10;
const LONGEST_WINDOW_MS = 500;

/** Each wait is random within a doubling window, so that the losers of one race do not meet again. */
export async function retryConflicts<T>(
  { name, retryOnConflict }: UseCaseDefinition,
  telemetry: Host["telemetry"],
  signal: AbortSignal | undefined,
  attempt: () => Promise<T>,
): Promise<T> {
  for (let retry = 1; ; retry++) {
    try {
      return await attempt();
    } catch (error) {
      if (retry > retryOnConflict || !(error instanceof InfrastructureError && CONFLICTS.includes(error.code)))
        throw error;
    }
    telemetry.emit("retry", { command: name, retry });
    const windowMs = Math.min(FIRST_WINDOW_MS * 2 ** (retry - 1), LONGEST_WINDOW_MS);
    // The timer rejects with an error of its own, and callers are promised their signal's reason.
    await pause(Math.random() * windowMs, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}

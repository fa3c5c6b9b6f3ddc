import { setTimeout as pause } from "node:timers/promises";

/** Longer than any one step takes on a busy machine. */
const PATIENCE_MS = 120_000;
/** How often to check a condition that costs a query. */
export const LOOK_MS = 200;
/** A check that a fault has left without an answer is made again. */
const ANSWER_MS = 15_000;

export type Until = <T>(what: string, condition: () => T | Promise<T>, everyMs?: number) => Promise<NonNullable<T>>;

/** Makes a function that polls until its condition gives something truthy. It gives up when `signal` aborts. */
export function waiting(signal: AbortSignal): Until {
  return async (what, condition, everyMs = 10) => {
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      signal.throwIfAborted();
      const value = await Promise.race([condition(), pause(ANSWER_MS, undefined, { ref: false })]);
      if (value) return value;
      if (performance.now() > deadline) throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}.`);
      await pause(everyMs);
    }
  };
}

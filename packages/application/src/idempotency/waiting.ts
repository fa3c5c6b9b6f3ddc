import { setTimeout as pause } from "node:timers/promises";
import { untilAborted } from "@vicander/runtime";

export const KEY_IN_USE: unique symbol = Symbol("key in use");

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 250;

/** By app, and then by key: settles when the calls so far have ended. */
const lines = new WeakMap<object, Map<string, Promise<unknown>>>();

/**
 * Waits for a key while holding no connection. An app's calls with one key take turns, and the one whose turn it is asks
 * again for as long as another process has the key.
 */
export function whenKeyIsFree(
  app: object,
  id: string,
  signal: AbortSignal | undefined,
  attempt: () => Promise<unknown>,
): Promise<unknown> {
  const keys = lines.get(app) ?? new Map<string, Promise<unknown>>();
  lines.set(app, keys);
  const earlier = keys.get(id);
  const run = async () => {
    if (earlier) await untilAborted(earlier, signal);
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      const result = await attempt();
      if (result !== KEY_IN_USE) return result;
      await untilAborted(pause(pauseMs), signal);
    }
  };
  const outcome = run();
  const ended = Promise.allSettled([earlier, outcome]).then(() => {
    if (keys.get(id) === ended) keys.delete(id);
  });
  keys.set(id, ended);
  return outcome;
}

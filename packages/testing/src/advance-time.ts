import { checkOptions, definitionError, type Host, option } from "@vicander/core/internal";

const CENTURY_MS = 100 * 365 * 86_400_000;
const MAX_STANDSTILLS = 200;

/**
 * Puts one app's clock forward, as if that time had passed with a worker running. It stops at each timer, tick and
 * backoff on the way, and delivers what is due. Real time goes on passing too. For the memory store and test databases.
 *
 * @example await advanceTime(app, 30 * 86_400_000);
 */
export async function advanceTime(app: { readonly "~host": Host }, ms: number): Promise<void> {
  checkOptions(
    "advanceTime()",
    { app, ms },
    {
      app: option.required(option.where((given) => "~host" in Object(given), "an app or an outbox")),
      ms: option.required(option.integer(0, CENTURY_MS)),
    },
  );
  const host = app["~host"];
  const { clock, delivery } = host;
  host.refuseReentry("advanceTime()", "Call it before or after.");
  if (!delivery) return clock.advance(ms);
  await delivery.drain();
  for (let left = ms, standstills = 0; left > 0; ) {
    const step = Math.min(left, Math.max(0, Math.ceil((await delivery.timers.nextDueMs()) ?? left)));
    standstills = step > 0 ? 0 : standstills + 1;
    if (standstills > MAX_STANDSTILLS) {
      throw definitionError(
        "advanceTime(): a timer stays due. End the open transaction that holds its aggregate first.",
      );
    }
    left -= step;
    clock.advance(step);
    await delivery.timers.skipped(step);
    await delivery.drain();
  }
}

import { InfrastructureError } from "../errors/errors.js";
import { checkOptions, option } from "../options.js";

const SHORTEST_WAIT_MS = 100;
const YEAR_MS = 365 * 86_400_000;

/**
 * What a `retryable` handler throws to be given its event again later, with no attempt spent. Its aggregate's later
 * events wait too.
 *
 * @example if (response.status === 429) throw retryLater({ afterMs: 30_000 });
 */
export function retryLater(options: { afterMs: number }): InfrastructureError {
  const isWait = (ms: unknown) => typeof ms === "number" && ms <= YEAR_MS;
  checkOptions("retryLater()", options, {
    afterMs: option.required(option.where(isWait, "a number of milliseconds, up to a year")),
  });
  // A wait worked out from a date may already be over, and the handler would then spin.
  const afterMs = Math.max(SHORTEST_WAIT_MS, Math.ceil(options.afterMs));
  return new InfrastructureError("retry_later", `The handler asked to be given this event again in ${afterMs} ms.`, {
    details: { afterMs },
  });
}

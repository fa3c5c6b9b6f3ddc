import { BusinessError, type Logger } from "@vicander/core";
import { linkTo } from "./address.js";
import { readSelection } from "./selection.js";
import type { Visit } from "./visit.js";

/** Replays or discards what the address selects, and gives the link to the page that reports it. */
export async function resolveSelection(
  { outbox, address, tenant }: Omit<Visit, "stats">,
  logger: Logger,
): Promise<string> {
  const { action, of, picks, handler, origin } = readSelection(address);
  const rejections = of === "rejections";
  const tally = { count: 0, skipped: 0, busy: 0 };

  async function resolve(chosen: { handler: string | undefined; all?: true; eventIds?: string[] }): Promise<number> {
    const { count } = await outbox[action]({ ...chosen, rejections });
    logger.info({ ...chosen, ...(tenant && { tenant }), rejections, count }, `dashboard ${action}`);
    tally.count += count;
    return count;
  }

  if (picks === "all") await resolve({ handler, all: true });
  else {
    // One at a time, since only then does the outbox say which are in flight.
    for (const pick of picks) {
      try {
        if ((await resolve({ handler: pick.handler, eventIds: [pick.eventId] })) === 0) tally.skipped++;
      } catch (error) {
        if (!(error instanceof BusinessError && error.code === "delivery_in_flight")) throw error;
        tally.busy++;
      }
    }
  }
  const { count, skipped, busy } = tally;
  return linkTo({ ...origin, done: action, count: `${count}`, skipped: `${skipped}`, busy: `${busy}` });
}

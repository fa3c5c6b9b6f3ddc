import type { TimerRecord } from "@vicander/outbox";
import { html } from "hono/html";
import { type Address, originOf } from "../address.js";
import { aggregateName, time } from "../parts/elements.js";
import type { Admitted } from "../visit.js";
import { type Action, countIn } from "./action.js";

const GONE = "The timer has already fired or been cancelled";

const listOf = (address: Address): Address => originOf(address) ?? { view: "timers" };

/** Timers are not listed by id, so the address also names its type and source. */
async function timerIn({ outbox, address }: Admitted): Promise<TimerRecord | undefined> {
  const { id, type, aggregateType, aggregateId } = address;
  let after: string | null = null;
  do {
    const page: Awaited<ReturnType<typeof outbox.timers>> = await outbox.timers({
      type,
      aggregateType,
      aggregateId,
      after,
      limit: 1000,
    });
    const found = page.entries.find((timer) => timer.id === id);
    if (found) return found;
    after = page.nextCursor;
  } while (after);
  return undefined;
}

export const cancelTimer: Action = {
  async ask(visit) {
    const timer = await timerIn(visit);
    const details =
      timer &&
      html`<ul class="rows boxed"><li>
        <div class="summary"><span class="name">${timer.type}</span><code>${timer.key}</code><span class="quiet">due ${time(timer.dueAt)}</span></div>
        <div class="summary small">${aggregateName(timer)}</div>
      </li></ul>`;
    return {
      tab: "timers",
      text: "Cancel this timer?",
      consequence: "Its event is never published, so whatever waits for it goes on waiting.",
      details,
      label: "Cancel the timer",
      final: true,
      needless: timer ? undefined : GONE,
      origin: listOf(visit.address),
    };
  },
  async perform(request, operator) {
    const timer = await timerIn(request);
    if (!timer) return listOf(request.address);
    const { id, type, aggregateType, aggregateId, key } = timer;
    const { count } = await request.outbox.cancelTimer({ id });
    operator.log({ timer: { id, type, aggregateType, aggregateId, key }, count });
    return { ...listOf(request.address), count: `${count}` };
  },
  report: ({ address }) =>
    countIn(address, "count") > 0 ? { tone: "good", text: "Cancelled the timer." } : { tone: "warn", text: `${GONE}.` },
};

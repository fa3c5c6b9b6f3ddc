import { BusinessError } from "@vicander/core";
import type { DeliveryRecord } from "@vicander/outbox";
import { html } from "hono/html";
import type { Address } from "../address.js";
import { counted, FAILURE_NOUNS, numeral, sum } from "../parts/wording.js";
import type { Admitted, Visit } from "../visit.js";
import { type Action, countIn, type Operator, type Question, type Report } from "./action.js";
import { pickedDeliveries } from "./picked-deliveries.js";
import { RESOLVABLE, readPicks, readSelection, type Selection } from "./selection.js";

type Verb = "replay" | "discard";

const CONSEQUENCES = {
  replay: {
    "dead-letters": "The handler gets each event again, with all its retries.",
    rejections: "The handler gets each event again, after any later events that it has already handled.",
  },
  discard: {
    "dead-letters": "The handler never gets these events, and those held behind them go on.",
    rejections: "They leave the list and can no longer be replayed.",
  },
} as const;
const UNFINISHED: readonly DeliveryRecord["state"][] = ["pending", "held", "running", "retrying"];

const deliveriesCounted = (count: number) => counted(count, "delivery", "deliveries");

async function scopeOf({ of, handler, picks }: Selection, { outbox, stats }: Visit) {
  if (picks !== "all") {
    const { deliveries, list } = await pickedDeliveries(outbox, picks);
    const total = deliveries.filter(({ state }) => RESOLVABLE[state] === of).length;
    return { total, subject: deliveriesCounted(total), details: list };
  }
  const noun = FAILURE_NOUNS[of];
  const counts = stats.handlers
    .map(({ name, deadLetters, rejections }) => ({ name, count: of === "rejections" ? rejections : deadLetters }))
    .filter(({ name, count }) => count > 0 && name === (handler ?? name));
  const total = sum(counts, ({ count }) => count);
  const items = counts.map(
    ({ name, count }) =>
      html`<li>${counted(count, noun)} <span class="quiet">of</span> <span class="name">${name}</span></li>`,
  );
  const details = html`<ul class="rows boxed">${items}</ul><p class="quiet">Any that arrive before you confirm are included.</p>`;
  return { total, subject: counted(total, noun), details: total > 0 ? details : undefined };
}

async function ask(verb: Verb, visit: Visit): Promise<Question> {
  const selection = readSelection(visit.address);
  const { total, subject, details } = await scopeOf(selection, visit);
  const label = verb === "replay" ? "Replay" : "Discard";
  return {
    tab: selection.of,
    text: `${label} ${subject}?`,
    consequence: CONSEQUENCES[verb][selection.of],
    details,
    label,
    final: verb === "discard",
    needless: total === 0 ? `Nothing is left to ${verb}` : undefined,
    origin: selection.origin,
  };
}

async function perform(verb: Verb, { outbox, address }: Admitted, operator: Operator): Promise<Address> {
  const { of, picks, handler, origin } = readSelection(address);
  const rejections = of === "rejections";
  const tally = { count: 0, skipped: 0, busy: 0 };

  async function resolve(chosen: { handler: string | undefined; all?: true; eventIds?: string[] }): Promise<number> {
    const { count } = await outbox[verb]({ ...chosen, rejections });
    operator.log({ ...chosen, rejections, count });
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
  return { ...origin, pick: address.pick, count: `${count}`, skipped: `${skipped}`, busy: `${busy}` };
}

async function report(verb: Verb, { outbox, address, stats }: Visit): Promise<Report> {
  const [count, skipped, busy] = [countIn(address, "count"), countIn(address, "skipped"), countIn(address, "busy")];
  const picks = readPicks(address);
  const picked = picks.length > 0 ? await pickedDeliveries(outbox, picks) : undefined;
  const queued = verb === "replay" && count > 0;
  const waiting = stats.handlers.filter(({ name, pending }) =>
    picked
      ? picked.deliveries.some(({ handler, state }) => handler === name && UNFINISHED.includes(state))
      : queued && pending > 0 && name === (address.handler ?? name),
  );
  const sentences = [
    queued && `Queued ${deliveriesCounted(count)} again.`,
    verb === "discard" && count > 0 && `Discarded ${deliveriesCounted(count)}.`,
    count + busy === 0 && `Nothing was left to ${verb}.`,
    skipped > 0 && `Skipped ${numeral(skipped)} already resolved or queued.`,
    busy > 0 && `Left ${numeral(busy)} in flight: try again when the handler has finished.`,
    queued && !picked && "Any that fail again come back to this list, and say so.",
    waiting.length > 0 && stats.workers === 0 && "No worker is running, so delivery waits.",
    ...waiting.map(({ name, paused }) => paused && `${name} is paused, so delivery waits.`),
  ];
  const failed = picked?.deliveries.some(({ state }) => state === "dead" || state === "rejected");
  return {
    tone: count === 0 || busy > 0 || failed ? "warn" : waiting.length > 0 ? "busy" : "good",
    text: sentences.filter(Boolean).join(" "),
    details: picked?.list,
    unfinished: waiting.length > 0,
  };
}

/** Replays or discards the dead letters or rejections that the address selects. */
export const resolving = (verb: Verb): Action => ({
  ask: (visit) => ask(verb, visit),
  perform: (request, operator) => perform(verb, request, operator),
  report: (visit) => report(verb, visit),
});

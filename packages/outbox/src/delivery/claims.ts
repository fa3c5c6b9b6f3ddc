import { randomUUID } from "node:crypto";
import type { Series, SqlTransaction } from "@vicander/postgres/internal";
import { hasCode } from "../errors.js";
import type { PlacedEvent } from "../storage/event-row.js";
import { Gathering } from "./gathering.js";
import { Places } from "./places.js";
import type { Claim, Queue, Report } from "./queue.js";
import type { Recipient } from "./recipient.js";

type Events = readonly PlacedEvent[];

/** What is left to do after one transaction: these parts, in order. `undefined` leaves it all to other workers. */
type Remainder = { readonly parts: readonly Events[]; readonly blockedBy?: PlacedEvent } | undefined;

type Taken = Awaited<ReturnType<Queue["claim"]>>;

/** What claims ask of their lane. */
export interface Pace {
  hasFreeSlot(): boolean;
  /** Whether a slot may take new deliveries again, and is owed to nothing else. */
  mayGoOn(): boolean;
}

const isInTheWay = ({ blocked, abandoned }: Report) => Boolean(blocked?.length || abandoned?.length);

const SINGLES_AFTER_DEADLOCK_MS = 10_000;
/** A batch runs one event after another, so a longer one would keep from other slots what they could run beside it. */
const SHARE = { ms: 50, leastEvents: 20 };

function inPartsOf(size: number, events: Events): Events[] {
  return Array.from({ length: Math.ceil(events.length / size) }, (_, part) =>
    events.slice(part * size, (part + 1) * size),
  );
}

const isBehind = (event: PlacedEvent, other: PlacedEvent) =>
  event.aggregateId === other.aggregateId && event.aggregateType === other.aggregateType;

/**
 * The quick way to a transactional handler: its deliveries are deleted in its own transaction.
 *
 * A failure rolls all of that back, so that nothing the handler left running can commit, and is recorded afterwards. It
 * is recorded only for the first event of a transaction; otherwise the batch is claimed again in parts, until the
 * culprit comes first.
 */
export class Claims {
  #singlesUntil = 0;
  /** How many events make a share, at the pace of the last batch. */
  #share = Number.POSITIVE_INFINITY;
  readonly #gathering = new Gathering();
  /** Those of the claims that are not running. Each that runs has its own, so that none steps over another's streams. */
  readonly #freePlaces: Places[] = [];

  constructor(
    private readonly recipient: Recipient,
    private readonly lane: Pace,
  ) {}

  /** Claims and delivers batches, for as long as one can follow another. It rejects only when the outbox's own statements fail. */
  async deliver(): Promise<void> {
    const { context, hint } = this.recipient;
    if (this.#gathering.isUnderWay && !((await this.#gathering.waitForEnd()) && context.active)) return;
    const places = this.#freePlaces.pop() ?? new Places();
    let claim = this.#claimFrom(places);
    let report: Report = {};
    let found = false;
    const series: Series = {
      next: () => {
        if (!found || isInTheWay(report) || !context.active || !this.lane.mayGoOn()) return undefined;
        if (!report.more && this.#gathering.isUnderWay) return undefined;
        claim = this.#claimFrom(places);
        return claim;
      },
    };
    try {
      do {
        await this.#deliverBatch(claim, series, (taken) => {
          report = taken.report;
          found = taken.events.length > 0;
          this.#gathering.noteBatch(taken.events, report.more === true);
        });
        if (found) context.progress++;
      } while (series.begun);
    } finally {
      this.#freePlaces.push(places);
    }
    await this.recipient.clearTheWay(report);
    if (found) hint("pending");
  }

  #claimFrom(places: Places): Claim {
    const { queue, subscriber } = this.recipient;
    const { batch = 1, concurrency, handleBatch } = subscriber.definition;
    const most = concurrency === 1 || handleBatch ? batch : Math.min(batch, this.#share);
    const limit = performance.now() < this.#singlesUntil ? 1 : most;
    return queue.claimFrom(places, limit, this.lane.hasFreeSlot());
  }

  async #deliverBatch(claim: Claim, series: Series, onTaken: (taken: Taken) => void): Promise<void> {
    const { queue, claimed, hint } = this.recipient;
    let batch: Events = [];
    try {
      const remainder = await this.#attempt(async (transaction) => {
        const taken = await queue.claim(transaction, claim);
        onTaken(taken);
        batch = taken.events;
        for (const { position } of batch) claimed.add(position);
        if (batch.length > 0 && taken.report.more) hint("pending");
        return batch;
      }, series);
      await this.#finish(remainder);
    } finally {
      for (const { position } of batch) claimed.delete(position);
    }
  }

  async #finish(remainder: Remainder): Promise<void> {
    const { context, queue, subscriber } = this.recipient;
    let parts = remainder?.parts ?? [];
    for (let last = remainder; last && context.active; ) {
      const blocker = subscriber.definition.ordered === false ? undefined : last.blockedBy;
      if (blocker) parts = parts.map((part) => part.filter((event) => !isBehind(event, blocker)));
      const [part, ...later] = parts.filter(({ length }) => length > 0);
      if (!part) return;
      last = await this.#attempt(async (transaction) => ((await queue.claimAgain(transaction, part)) ? part : []));
      parts = [...(last?.parts ?? []), ...later];
    }
  }

  async #attempt(claim: (transaction: SqlTransaction) => Promise<Events>, series?: Series): Promise<Remainder> {
    const { context, queue, subscriber } = this.recipient;
    const attempt = subscriber.attempt();
    let events: Events = [];
    let handled = 0;
    try {
      await context.tables.deliver(
        attempt.signal,
        async (transaction) => {
          events = await claim(transaction);
          if (events.length === 0) return;
          const mayGoOn = () => context.active;
          if (mayGoOn()) handled = await subscriber.handle(attempt, events, { number: 1, transaction, mayGoOn });
          if (handled < events.length) await queue.putBack(transaction, events.slice(handled));
        },
        series,
      );
    } catch (error) {
      attempt.end();
      if (events.length > 0) return this.#failed(events, attempt, error);
      if (attempt.cancelled) return undefined;
      throw error;
    }
    attempt.end();
    const durationMs = attempt.elapsedMs;
    if (handled > 0) this.#share = Math.max(SHARE.leastEvents, Math.floor((SHARE.ms * handled) / durationMs));
    this.recipient.report(events.slice(0, handled), { attempt: 1, durationMs });
    return handled > 0 && handled === events.length ? { parts: [] } : undefined;
  }

  async #failed(
    events: Events,
    attempt: ReturnType<Recipient["subscriber"]["attempt"]>,
    error: unknown,
  ): Promise<Remainder> {
    const { context, queue, subscriber, hint } = this.recipient;
    const { current, elapsedMs: durationMs } = attempt;
    const [first, ...others] = events;
    if (!first || attempt.cancelled) return undefined;
    if (others.length > 0 && hasCode(error, "transaction_conflict")) {
      this.#singlesUntil = performance.now() + SINGLES_AFTER_DEADLOCK_MS;
      return { parts: inPartsOf(1, events) };
    }
    if (others.length > 0 && current !== 0) {
      const quarters = inPartsOf(Math.ceil(events.length / 4), events);
      return { parts: current === undefined ? quarters : [events.slice(0, current), events.slice(current)] };
    }
    const ending = subscriber.endingOf(first, error, attempt, 1);
    // An outage. The commit may have gone through, in which case there is nothing to claim again.
    if (ending.error === undefined) return { parts: [events] };
    const { position } = first;
    if (!(await context.persist(() => queue.settleClaim({ ...ending, position, token: randomUUID() }))))
      return undefined;
    this.recipient.report([first], { attempt: 1, durationMs, ending, error });
    if (ending.state === "retrying") hint("retrying", ending.waitMs);
    return { parts: [others], ...(ending.state !== "rejected" && { blockedBy: first }) };
  }
}

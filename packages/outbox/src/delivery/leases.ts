import { randomUUID } from "node:crypto";
import { withoutSql } from "@vicander/postgres/internal";
import { untilAborted } from "@vicander/runtime";
import { eventOfRow, type PlacedEvent } from "../storage/event-row.js";
import { Attempt } from "./attempt.js";
import type { Hints } from "./claims.js";
import { release } from "./heartbeat.js";
import type { Ending } from "./queue.js";
import type { Subscriber } from "./subscriber.js";
import type { Turns } from "./turns.js";

interface Lease {
  readonly event: PlacedEvent;
  readonly token: string;
  /** Counted from 1. */
  readonly attempt: number;
}

/** A delivery under way: first its handler ends, then its outcome is stored. */
export interface Delivering {
  readonly handled: Promise<unknown>;
  readonly settled: Promise<void>;
}

const BUSY_RETRY_MS = 25;
/** Thrown to roll back a delivery whose lease has passed to another worker. */
const FENCED = Symbol("the lease was lost");

/**
 * The careful way to a handler: a lease is committed before it runs, so even a crash leaves a trace. It serves every
 * delivery of a `transaction: false` handler, and the retries of the others.
 */
export class Leases {
  readonly #subscriber: Subscriber;
  readonly #hints: Hints;
  readonly #transactional: boolean;
  #gathering: { endings: Ending[]; settled: Promise<number[]> } | undefined;
  #lastSettling: Promise<unknown> = Promise.resolve();

  constructor(subscriber: Subscriber, hints: Hints) {
    this.#subscriber = subscriber;
    this.#hints = hints;
    this.#transactional = subscriber.definition.transaction !== false;
  }

  /** Leases up to `count` deliveries and starts them, at once or in their `turns`. */
  async take(
    count: number,
    { suspects = false, turns }: { suspects?: boolean; turns?: Turns } = {},
  ): Promise<Delivering[]> {
    const { context, queue } = this.#subscriber;
    const token = randomUUID();
    const request = { admit: !this.#transactional && !suspects, suspects, count, token, ms: context.settings.leaseMs };
    const answer = await queue.lease(request).catch((error) => {
      context.tokensInDoubt.add(token);
      throw error;
    });
    const { leased, moved, busy, nextDueMs, backfill } = answer;
    if (backfill) await queue.backfill();
    if (backfill || moved || leased.length > 0) context.progress++;
    if (backfill || moved) this.#hints.claimable();
    if (leased.length === count) this.#hints.leasable();
    else if (busy) this.#hints.leasable(BUSY_RETRY_MS);
    else if (typeof nextDueMs === "number") this.#hints.leasable(nextDueMs);
    if (leased.length === 0) return [];
    if (!context.active) return release(context, [token]).then(() => []);

    context.tokens.add(token);
    const started = leased.map(([attempts, row]) => {
      const lease = { event: eventOfRow(row), token, attempt: attempts + 1 };
      return turns ? this.#startInTurn(lease, turns) : this.#start(lease);
    });
    void Promise.allSettled(started.map(({ settled }) => settled)).then(() => context.tokens.delete(token));
    return started;
  }

  /** One that gets no turn soon, or only after a stop, is released for any worker to take. */
  #startInTurn(lease: Lease, turns: Turns): Delivering {
    const handled = turns.run(async () => {
      const delivering = this.#subscriber.context.active ? this.#start(lease) : undefined;
      await delivering?.handled;
      return delivering;
    });
    const release = async () => {
      await this.#settle({ position: lease.event.position, token: lease.token, outcome: "released" });
      this.#hints.leasable();
    };
    return { handled, settled: handled.then((delivering) => delivering?.settled ?? release()) };
  }

  #start(lease: Lease): Delivering {
    const attempt = new Attempt(this.#subscriber.context.attempts);
    const running = this.#run(lease, attempt).finally(() => attempt.end());
    const settled = running.then(
      () => this.#succeeded(lease, attempt.elapsedMs),
      (error) => (error === FENCED ? undefined : this.#failed(lease, attempt, withoutSql(error))),
    );
    return { handled: Promise.allSettled([running]), settled: settled.finally(() => this.#hints.leasable()) };
  }

  async #run({ event, token, attempt: number }: Lease, attempt: Attempt): Promise<void> {
    const { context, queue } = this.#subscriber;
    const { signal } = attempt;
    if (!this.#transactional)
      return void (await untilAborted(this.#subscriber.handle(attempt, [event], { number }), signal));
    await context.tables.driver.begin({ signal }, async (transaction) => {
      await queue.enter(transaction);
      await this.#subscriber.handle(attempt, [event], { number, transaction });
      const held = await queue.settle([{ position: event.position, token, outcome: "ok" }], transaction);
      if (held.length === 0) throw FENCED;
    });
  }

  async #succeeded({ event, token, attempt }: Lease, durationMs: number): Promise<void> {
    const stored = this.#transactional || (await this.#settle({ position: event.position, token, outcome: "ok" }));
    if (stored) this.#subscriber.report([event], attempt, durationMs, "ok");
  }

  async #failed({ event, token, attempt: number }: Lease, attempt: Attempt, error: unknown): Promise<void> {
    const subscriber = this.#subscriber;
    const durationMs = attempt.elapsedMs;
    if (subscriber.excuses(event, error, attempt)) {
      await this.#settle({ position: event.position, token, outcome: "released" });
      return;
    }
    const ending = subscriber.endingFor(event, error, number);
    if (await this.#settle({ ...ending, token })) subscriber.reportFailure(event, ending, number, durationMs, error);
  }

  /** Endings that arrive while one statement is in flight share the next. Resolves with whether the lease still held. */
  async #settle(ending: Ending): Promise<boolean> {
    if (!this.#gathering) {
      const { context, queue } = this.#subscriber;
      const endings: Ending[] = [];
      const settled = this.#lastSettling.then(() => {
        this.#gathering = undefined;
        return context.persist(() => queue.settle(endings));
      });
      this.#gathering = { endings, settled };
      this.#lastSettling = Promise.allSettled([settled]).then(() => {});
    }
    this.#gathering.endings.push(ending);
    return (await this.#gathering.settled).includes(ending.position);
  }
}

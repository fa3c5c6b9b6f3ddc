import type { SqlTransaction } from "@vicander/postgres/internal";
import type { PlacedEvent } from "../storage/event-row.js";
import { PARTITIONS } from "../storage/tables.js";
import { Attempt } from "./attempt.js";
import type { Claim } from "./queue.js";
import { hasCode, type Subscriber } from "./subscriber.js";

/** What a claim or a lease tells its lane. */
export interface Hints {
  /** There may be something to claim. */
  claimable(): void;
  /** There may be something to lease, this long from now. */
  leasable(inMs?: number): void;
}

interface Batch {
  readonly partition: number;
  events: readonly PlacedEvent[];
  committing: boolean;
}

const SINGLES_AFTER_DEADLOCK_MS = 10_000;
const NOT_YET = Symbol("the claim is given back");

/**
 * The quick way to a transactional handler: its events are deleted from the queue in its own transaction.
 *
 * A failure rolls all of that back, so that nothing the handler left running can commit, and is recorded afterwards. It
 * is recorded only for the first event of a transaction; otherwise the batch shrinks until the culprit comes first.
 */
export class Claims {
  readonly #subscriber: Subscriber;
  readonly #hints: Hints;
  readonly #batchSize: number;
  readonly #limits: number[];
  readonly #batches = new Map<number, Batch>();
  #next = Math.floor(Math.random() * PARTITIONS);
  #proven = 0;
  #singlesUntil = 0;

  constructor(subscriber: Subscriber, hints: Hints) {
    this.#subscriber = subscriber;
    this.#hints = hints;
    this.#batchSize = subscriber.definition.batch ?? 1;
    this.#limits = Array.from({ length: PARTITIONS }, () => this.#batchSize);
  }

  /** Claims and delivers one batch, if there is one. It rejects only when the outbox's own statements fail. */
  async deliverNext(): Promise<void> {
    const { context, queue } = this.#subscriber;
    const attempt = new Attempt(context.attempts);
    let batch: Batch | undefined;
    try {
      const claim = await context.tables.driver.begin({ signal: attempt.signal }, async (transaction) => {
        const claimed = await this.#claim(transaction);
        if (claimed.marked !== undefined && claimed.more) this.#hints.claimable();
        if (claimed.partition === undefined) return claimed;
        if (!context.active || this.#isOvertaken(claimed.partition, claimed.events.length)) throw NOT_YET;
        batch = { partition: claimed.partition, events: claimed.events, committing: false };
        this.#batches.set(batch.partition, batch);
        if (claimed.more) this.#hints.claimable();
        await this.#deliver(transaction, batch, attempt);
        batch.committing = true;
        return claimed;
      });
      attempt.end();
      if (batch) this.#succeeded(batch, attempt);
      else if (claim.backfill) await queue.backfill();
      else if (claim.partition === undefined && !claim.again) return;
      if (claim.marked !== undefined) this.#next = claim.marked;
      if (claim.leasable) this.#hints.leasable();
    } catch (error) {
      attempt.end();
      if (batch) await this.#failed(batch, attempt, error);
      else if (error !== NOT_YET && !attempt.cancelled) throw error;
    } finally {
      if (batch && this.#batches.get(batch.partition) === batch) this.#batches.delete(batch.partition);
    }
    context.progress++;
    this.#hints.claimable();
  }

  get #limitsNow(): readonly number[] {
    return performance.now() < this.#singlesUntil ? this.#limits.map(() => 1) : this.#limits;
  }

  /** Whether a batch in the partition failed while this claim was on its way, which must not simply repeat it. */
  #isOvertaken(partition: number, size: number): boolean {
    return this.#batches.get(partition)?.committing === false || size > (this.#limitsNow[partition] ?? 1);
  }

  async #claim(transaction: SqlTransaction): Promise<Claim> {
    const { context, queue } = this.#subscriber;
    const inTurn = this.#limits.map((_, offset) => (this.#next + offset) % PARTITIONS);
    const partitions = inTurn.filter((partition) => !this.#batches.has(partition));
    const limits = this.#limitsNow;
    const claim = await queue.claim(transaction, { partitions, limits, worker: context.id, proven: this.#proven });
    if (claim.partition !== undefined) this.#next = claim.partition + 1;
    return claim;
  }

  async #deliver(transaction: SqlTransaction, batch: Batch, attempt: Attempt): Promise<void> {
    const { context, queue } = this.#subscriber;
    const mayGoOn = () => context.active;
    const handled = await this.#subscriber.handle(attempt, batch.events, { number: 1, transaction, mayGoOn });
    const unstarted = batch.events.slice(handled).map(({ position }) => position);
    batch.events = batch.events.slice(0, handled);
    if (unstarted.length > 0) await queue.putBack(transaction, unstarted);
  }

  #succeeded({ partition, events }: Batch, attempt: Attempt): void {
    this.#proven |= 1 << partition;
    this.#limits[partition] = Math.min(this.#batchSize, (this.#limits[partition] ?? 1) * 2);
    this.#subscriber.report(events, 1, attempt.elapsedMs, "ok");
  }

  async #failed(batch: Batch, attempt: Attempt, error: unknown): Promise<void> {
    const subscriber = this.#subscriber;
    const { context, queue } = subscriber;
    const { partition, events } = batch;
    const { current } = attempt;
    const durationMs = attempt.elapsedMs;
    const culprit = events[current ?? 0];
    batch.committing = false;
    if (!culprit || subscriber.excuses(culprit, error, attempt)) return;
    if (events.length > 1 && hasCode(error, "transaction_conflict")) {
      this.#singlesUntil = performance.now() + SINGLES_AFTER_DEADLOCK_MS;
    } else if (events.length > 1 && current !== 0) {
      this.#limits[partition] = current ?? Math.ceil(events.length / 4);
    } else {
      const ending = subscriber.endingFor(culprit, error, 1);
      if (!(await context.persist(() => queue.settleClaim(partition, ending)))) return;
      this.#proven |= 1 << partition;
      subscriber.reportFailure(culprit, ending, 1, durationMs, error);
      if (ending.outcome !== "dead") this.#hints.leasable(ending.waitMs);
    }
  }
}

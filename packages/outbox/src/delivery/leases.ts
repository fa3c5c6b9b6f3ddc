import { randomUUID } from "node:crypto";
import { withoutSql } from "@vicander/postgres/internal";
import { type Ending, untilAborted } from "@vicander/runtime";
import { release } from "./heartbeat.js";
import type { Leased, LeaseEnding, Source } from "./queue.js";
import { withinRate } from "./rate-limit.js";
import type { Recipient } from "./recipient.js";
import type { Turns } from "./turns.js";

type Lease = Leased & { readonly token: string };
type Attempt = ReturnType<Recipient["subscriber"]["attempt"]>;

/** A delivery under way: first its handler ends, then its outcome is stored. */
export interface Delivering {
  readonly bytes: number;
  readonly handled: Promise<unknown>;
  readonly settled: Promise<void>;
}

const HANDLED: Ending = { state: "handled", spent: true };
const RELEASED: Ending = { state: "retrying", spent: false };
/** Thrown to roll back a delivery whose lease has passed to another worker. */
const FENCED = Symbol("the lease was lost");

/**
 * The careful way to a handler: a lease is committed before it runs. It serves every retry, and every delivery of a
 * handler that has a rate limit or no transaction.
 */
export class Leases {
  readonly #transactional: boolean;
  #nextSettling: { endings: LeaseEnding[]; settled: Promise<number[]> } | undefined;
  #lastSettling: Promise<unknown> = Promise.resolve();

  constructor(private readonly recipient: Recipient) {
    this.#transactional = recipient.subscriber.definition.transaction !== false;
  }

  /** Leases up to `count` deliveries and starts them, at once or in their `turns`. */
  async take(source: Source, count: number, turns?: Turns): Promise<Delivering[]> {
    const { context, hint } = this.recipient;
    const token = randomUUID();
    const answer = await this.#lease(source, count, token).catch((error) => {
      context.tokensInDoubt.add(token);
      throw error;
    });
    if (!answer) return [];
    const { leased, report } = answer;
    if (leased.length > 0 && report.more) hint("pending");
    if (source === "retrying" && typeof report.nextDueMs === "number") hint(source, report.nextDueMs);
    if (leased.length > 0 && !context.active) return release(context, [token]).then(() => []);

    context.tokens.add(token);
    if (leased.length > 0) context.progress++;
    const started = leased.map((one) =>
      turns ? this.#startInTurn({ ...one, token }, turns) : this.#start({ ...one, token }),
    );
    void Promise.allSettled(started.map(({ settled }) => settled)).then(() => context.tokens.delete(token));
    await this.recipient.clearTheWay(report).catch((error) => context.trouble(error));
    return started;
  }

  async #lease(source: Source, count: number, token: string) {
    const { context, queue, subscriber, hint, id: handlerId } = this.recipient;
    const request = { source, count, token, ms: context.settings.leaseMs };
    const { rateLimit } = subscriber.definition;
    if (!rateLimit) return queue.lease(request);
    const { taken, waitMs } = await withinRate(
      context.tables,
      { handlerId, token },
      rateLimit,
      (allowed, transaction) => queue.lease({ ...request, count: Math.min(count, allowed) }, transaction),
    );
    if (waitMs !== undefined) hint(source === "pending" ? source : "retrying", Math.max(1, waitMs));
    return taken;
  }

  /** One that gets no turn soon, or only after a stop, is released for any worker to take. */
  #startInTurn(lease: Lease, turns: Turns): Delivering {
    const handled = turns.run(async () => {
      const delivering = this.recipient.context.active ? this.#start(lease) : undefined;
      await delivering?.handled;
      return delivering;
    });
    const settled = handled.then((delivering) => delivering?.settled ?? this.#settle(lease, RELEASED).then(() => {}));
    return this.#watched({ bytes: lease.bytes, handled, settled });
  }

  #start(lease: Lease): Delivering {
    const { subscriber } = this.recipient;
    const attempt = subscriber.attempt();
    const running = this.#run(lease, attempt).finally(() => attempt.end());
    const settled = running.then(
      () => this.#record(lease, attempt, HANDLED),
      (thrown) => {
        if (thrown === FENCED) return undefined;
        const error = withoutSql(thrown);
        return this.#record(lease, attempt, subscriber.endingOf(lease.event, error, attempt, lease.attempt), error);
      },
    );
    return this.#watched({ bytes: lease.bytes, handled: Promise.allSettled([running]), settled });
  }

  /** Its caller gets it only after another statement, and by then it may have failed. */
  #watched(delivering: Delivering): Delivering {
    return { ...delivering, settled: delivering.settled.catch((error) => this.recipient.context.trouble(error)) };
  }

  async #run({ event, token, attempt: number }: Lease, attempt: Attempt): Promise<unknown> {
    const { context, queue, subscriber } = this.recipient;
    if (!this.#transactional) return untilAborted(subscriber.handle(attempt, [event], { number }), attempt.signal);
    return context.tables.deliver(attempt.signal, async (transaction) => {
      await queue.enter(transaction);
      await subscriber.handle(attempt, [event], { number, transaction });
      const held = await queue.settle([{ ...HANDLED, position: event.position, token }], transaction);
      if (held.length === 0) throw FENCED;
    });
  }

  async #record(lease: Lease, { elapsedMs: durationMs }: Attempt, ending: Ending, error?: unknown): Promise<void> {
    const stored = (this.#transactional && ending === HANDLED) || (await this.#settle(lease, ending));
    if (stored) this.recipient.report([lease.event], { attempt: lease.attempt, durationMs, ending, error });
    this.recipient.context.progress++;
    this.recipient.hint("pending");
  }

  /** Endings that arrive while one statement is in flight share the next. Resolves with whether the lease still held. */
  async #settle({ event: { position }, token }: Lease, ending: Ending): Promise<boolean> {
    const { context, queue, hint } = this.recipient;
    if (!this.#nextSettling) {
      const endings: LeaseEnding[] = [];
      const settled = this.#lastSettling.then(() => {
        this.#nextSettling = undefined;
        return context.persist(() => queue.settle(endings));
      });
      this.#nextSettling = { endings, settled };
      this.#lastSettling = Promise.allSettled([settled]).then(() => {});
    }
    this.#nextSettling.endings.push({ ...ending, position, token });
    const held = (await this.#nextSettling.settled).includes(position);
    if (ending.state === "retrying") hint("retrying", ending.waitMs);
    return held;
  }
}

import { detached, untilAborted } from "@vicander/runtime";
import { type Aside, type Connector, ignore, type Lease, type Statement } from "../connection.js";
import { databaseError } from "../database-errors.js";
import type { Limits } from "../driver.js";
import { Admission, type Claim, type Seat } from "./admission.js";
import { Deadline } from "./deadline.js";
import { outerDatabase, overloaded, unanswered } from "./pool-errors.js";
import { WatchedLease } from "./watched-lease.js";
import { endOnServer, isForgotten } from "./witness.js";

const SPARES = 2;
const NESTED_WAIT_MS = 10_000;
const PROBE_MS = { least: 250, most: 2000 };

/** One client's connections: who gets the next, and what becomes of the rest when one proves to be of no use. */
export class SharedPool {
  /** Told, with the time to allow for an answer, to check a connection that is outside the pool. */
  readonly onDoubt: Set<(timeoutMs: number) => void> = new Set();
  readonly #admission: Admission;
  #spares: Promise<Aside> | undefined;
  #checking = false;

  constructor(readonly connector: Connector) {
    this.#admission = new Admission(connector.poolSize, connector.aside ? SPARES : 0, () => connector.room() > 0);
  }

  /** Whether anyone waits for a connection, here or in the client's own queue. */
  get isContended(): boolean {
    return this.#admission.hasWaiters || this.connector.room() < 0;
  }

  async take(limits: Limits, deadline: Deadline, forTransaction: boolean, claim?: Claim): Promise<WatchedLease> {
    const { connector } = this;
    const { signal } = deadline;
    signal?.throwIfAborted();
    const wanted = claim ?? limits.share ?? "calls";
    const seat = this.#admission.enter(wanted) ?? (await this.#wait(wanted, limits, signal));
    const leasing = seat === "spare" ? this.#leaseSpare(signal) : connector.lease(signal, forTransaction);
    let lease: Lease;
    try {
      lease = await untilAborted(leasing, signal);
    } catch (error) {
      leasing.then((late) => late.release(true), ignore);
      this.#admission.leave(seat);
      signal?.throwIfAborted();
      // The server may have no connection to spare.
      if (seat === "spare") return this.take(limits, deadline, forTransaction, "ahead");
      throw databaseError(error);
    }
    const released = (doubtful: boolean) => {
      if (doubtful) this.doubt();
      this.#admission.leave(seat);
    };
    const keeper = { isForgotten: this.#isForgotten, abandoned: this.#abandoned, released };
    deadline.holder = new WatchedLease(lease, keeper, limits.patienceMs);
    return deadline.holder;
  }

  /** One statement outside any transaction. */
  async once<T>(statement: Statement, limits: Limits, execute: (lease: Lease) => Promise<T>): Promise<T> {
    const deadline = new Deadline(limits, undefined);
    let watched: WatchedLease | undefined;
    try {
      const taken = await this.take(limits, deadline, false);
      watched = taken;
      return await taken.send(statement, () => execute(taken.lease));
    } catch (error) {
      // Unless the server answered, the statement may still be running.
      if (!Object(error).details?.sqlState) watched?.release(false);
      throw watched ? await watched.explain(error) : error;
    } finally {
      watched?.release(true);
      deadline.clear();
    }
  }

  /** For code that holds one connection and takes another by itself. It would wait in vain if every holder did so. */
  async nested<T>(work: () => Promise<T>): Promise<T> {
    const refusal = { afterMs: NESTED_WAIT_MS, error: () => outerDatabase(NESTED_WAIT_MS) };
    const seat = this.#admission.enter("ahead") ?? (await this.#queue("ahead", undefined, refusal));
    try {
      return await work();
    } finally {
      this.#admission.leave(seat);
    }
  }

  /** Asks every idle connection at once whether it is fit, so that each need not fail a call of its own. */
  doubt(withinMs: number = PROBE_MS.most): void {
    if (this.#checking || !this.connector.aside) return;
    this.#checking = true;
    const timeoutMs = Math.max(PROBE_MS.least, Math.min(withinMs, PROBE_MS.most));
    const check = async () => {
      const watched = new WatchedLease(await this.connector.lease(AbortSignal.timeout(timeoutMs), false), {});
      watched.release(await watched.isFit(timeoutMs));
    };
    this.#spares?.then((spares) => spares.close(), ignore);
    this.#spares = undefined;
    detached(async () => {
      for (const listener of this.onDoubt) listener(timeoutMs);
      const checks = Promise.allSettled(Array.from({ length: this.connector.idle() }, check));
      await untilAborted(checks, AbortSignal.timeout(2 * timeoutMs)).catch(ignore);
      this.#checking = false;
    });
  }

  readonly #isForgotten = (watched: WatchedLease, ms: number) => isForgotten(this.connector, watched, ms);

  readonly #abandoned = (watched: WatchedLease, afterMs: number | undefined) => {
    this.doubt(afterMs);
    void endOnServer(this.connector, watched);
  };

  async #leaseSpare(signal: AbortSignal | undefined): Promise<Lease> {
    // Admission gives this seat only if the connector has the method.
    this.#spares ??= (this.connector as Required<Connector>).aside(SPARES);
    return (await this.#spares).lease(signal, true);
  }

  #wait(claim: Claim, { waitMs, maxWaiting }: Limits, signal: AbortSignal | undefined): Promise<Seat> {
    if (maxWaiting !== undefined && this.#admission.waiting(claim) >= maxWaiting) {
      throw overloaded(`${maxWaiting} calls are already waiting for a connection`);
    }
    // The client's own limit on waiting holds here, since this is where the waiting is done.
    const { waitLimitMs } = this.connector;
    if (waitLimitMs && !(waitMs !== undefined && waitMs < waitLimitMs)) {
      return this.#queue(claim, signal, { afterMs: waitLimitMs, error: () => unanswered(waitLimitMs) });
    }
    const error = () => overloaded(`No connection came free within ${waitMs} ms`);
    return this.#queue(claim, signal, waitMs === undefined ? undefined : { afterMs: waitMs, error });
  }

  #queue(claim: Claim, signal?: AbortSignal, refusal?: { afterMs: number; error(): Error }): Promise<Seat> {
    return new Promise((resolve, reject) => {
      const end = () => {
        withdraw();
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
      };
      const abort = () => reject(end() ?? signal?.reason);
      const timer = refusal && setTimeout(() => reject(end() ?? refusal.error()), refusal.afterMs);
      const withdraw = this.#admission.wait(claim, (seat) => resolve(end() ?? seat));
      signal?.addEventListener("abort", abort);
    });
  }
}

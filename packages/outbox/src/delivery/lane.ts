import { setTimeout as pause } from "node:timers/promises";
import type { RegisteredHandler } from "../registry/registration.js";
import { Claims, type Pace } from "./claims.js";
import { Leases } from "./leases.js";
import { type Hint, Recipient } from "./recipient.js";
import { Turns } from "./turns.js";
import type { WorkerContext } from "./worker-context.js";

type Source = Parameters<Hint>[0];

const DEFAULT_CONCURRENCY = { transactional: 4, external: 10 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A lane that holds this much of leased events takes no more until some have ended. */
const MAX_LEASED_BYTES = 32 * 2 ** 20;

/** A lane that gives way rests this many times as long as it has worked, within a limit. */
const REST = { times: 8, mostMs: 100 };

/** What a lane asks about the others. */
export interface Neighbours {
  mayTakeAnotherConnection(lane: Lane): boolean;
  /** Whether it only fails, while others are busy. */
  mustGiveWay(lane: Lane): boolean;
}

/** Everything one worker does for one handler. Lanes share nothing but the pool, so none waits for another. */
export class Lane {
  readonly recipient: Recipient;
  readonly transactional: boolean;
  /** Deliveries running or waiting their turn, and claims or leases on their way. */
  slots = 0;
  readonly #claims: Claims | undefined;
  readonly #leases: Leases;
  readonly #concurrency: number;
  readonly #turns: Turns | undefined;
  readonly #tasks = new Set<Promise<void>>();
  /** The sources that may have work. */
  readonly #hinted = new Set<Source>();
  readonly #alarms = new Map<Source, { at: number; timer: NodeJS.Timeout }>();
  #lastAsked: Source | undefined;
  #leasing = false;
  #leasedBytes = 0;

  constructor(
    context: WorkerContext,
    handler: RegisteredHandler,
    private readonly neighbours: Neighbours,
  ) {
    const { transaction = true, concurrency, rateLimit } = handler.definition;
    this.recipient = new Recipient(context, handler, (source, inMs) => this.hint(source, inMs));
    this.transactional = transaction;
    this.#concurrency = concurrency ?? DEFAULT_CONCURRENCY[transaction ? "transactional" : "external"];
    // A rate limit counts leases, so each must start as it is taken.
    this.#turns = rateLimit ? undefined : new Turns(this.#concurrency, context.settings.leaseMs);
    const pace: Pace = {
      hasFreeSlot: () => this.slots < this.#concurrency,
      mayGoOn: () => !this.#hinted.has("retrying"),
    };
    this.#claims = rateLimit ? undefined : new Claims(this.recipient, pace);
    this.#leases = new Leases(this.recipient);
  }

  hint(source: Source, inMs = 0): void {
    if (inMs <= 0) {
      this.#hinted.add(source);
      this.#fill();
      return;
    }
    const at = performance.now() + inMs;
    const alarm = this.#alarms.get(source);
    if (alarm && alarm.at <= at) return;
    clearTimeout(alarm?.timer);
    const ring = () => {
      this.#alarms.delete(source);
      this.hint(source);
    };
    this.#alarms.set(source, { at, timer: setTimeout(ring, Math.min(Math.ceil(inMs), LONGEST_TIMER_MS)).unref() });
  }

  /** Delivers one event that was running in two crashes. Resolves with whether there was one. */
  async deliverSuspect(): Promise<boolean> {
    let found = false;
    const deliver = async () => {
      const [suspect] = await this.#leases.take("suspects", 1);
      await suspect?.settled;
      found = suspect !== undefined;
    };
    await this.#track(deliver());
    return found;
  }

  async idle(): Promise<void> {
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }

  #fill(): void {
    while (this.recipient.context.active && this.#hinted.size > 0) {
      if (this.transactional) {
        if (this.slots >= this.#concurrency || (this.slots > 0 && !this.neighbours.mayTakeAnotherConnection(this)))
          return;
        this.slots++;
        this.#track(this.#inSlot(this.#deliverOne(this.#nextSource()), 0));
      } else {
        const ahead = this.#turns?.ahead ?? 0;
        const wanted = this.#concurrency + ahead - this.slots;
        // Waiting until half of what was leased ahead has gone makes for fewer, larger leases.
        if (this.#leasing || wanted <= ahead / 2 || this.#leasedBytes >= MAX_LEASED_BYTES) return;
        this.#track(this.#leaseMany(this.#nextSource(), wanted));
      }
    }
  }

  /** New deliveries and retries take turns, so that neither can starve the other. */
  #nextSource(): Source {
    const retries = this.#hinted.has("retrying") && (this.#lastAsked === "pending" || !this.#hinted.has("pending"));
    this.#lastAsked = retries ? "retrying" : "pending";
    this.#hinted.delete(this.#lastAsked);
    return this.#lastAsked;
  }

  async #deliverOne(source: Source): Promise<void> {
    const started = performance.now();
    if (source === "pending" && this.#claims) await this.#claims.deliver();
    else await (await this.#leases.take(source, 1))[0]?.settled;
    if (this.neighbours.mustGiveWay(this))
      await pause(Math.min((performance.now() - started) * REST.times, REST.mostMs));
  }

  async #leaseMany(source: Source, count: number): Promise<void> {
    this.#leasing = true;
    try {
      for (const { handled, settled, bytes } of await this.#leases.take(source, count, this.#turns)) {
        this.slots++;
        this.#track(this.#inSlot(handled, bytes));
        this.#track(settled);
      }
    } finally {
      this.#leasing = false;
    }
  }

  async #inSlot(work: Promise<unknown>, bytes: number): Promise<void> {
    this.#leasedBytes += bytes;
    try {
      await work;
    } finally {
      this.slots--;
      this.#leasedBytes -= bytes;
    }
  }

  /** A task that fails leaves its work to the next poll, so that an outage is not met with a tight loop. */
  #track(work: Promise<unknown>): Promise<void> {
    const task = work
      .catch((error) => this.recipient.context.trouble(error))
      .then(() => {
        this.#tasks.delete(task);
        this.#fill();
      });
    this.#tasks.add(task);
    return task;
  }
}

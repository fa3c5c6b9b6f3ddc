import { Claims, type Hints } from "./claims.js";
import { Leases } from "./leases.js";
import type { Subscriber } from "./subscriber.js";
import { Turns } from "./turns.js";

const DEFAULT_CONCURRENCY = { transactional: 4, external: 10 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Everything one worker does for one handler. Lanes share nothing but the pool, so none waits for another. */
export class Lane implements Hints {
  readonly transactional: boolean;
  /** Deliveries running or waiting their turn, and claims or leases on their way. */
  slots = 0;
  readonly #claims: Claims;
  readonly #leases: Leases;
  readonly #concurrency: number;
  readonly #turns: Turns;
  readonly #tasks = new Set<Promise<void>>();
  #claimable = false;
  #leasable = false;
  #leasing = false;
  #leasedLast = false;
  #alarm: { at: number; timer: NodeJS.Timeout } | undefined;

  constructor(
    readonly subscriber: Subscriber,
    private readonly mayTakeAnotherConnection: (lane: Lane) => boolean,
  ) {
    const { transaction = true, concurrency } = subscriber.definition;
    this.transactional = transaction;
    this.#concurrency = concurrency ?? DEFAULT_CONCURRENCY[transaction ? "transactional" : "external"];
    this.#turns = new Turns(this.#concurrency, subscriber.context.settings.leaseMs);
    this.#claims = new Claims(subscriber, this);
    this.#leases = new Leases(subscriber, this);
  }

  claimable(): void {
    if (this.transactional) this.#claimable = true;
    else this.#leasable = true;
    this.#fill();
  }

  leasable(inMs = 0): void {
    if (inMs <= 0) {
      this.#leasable = true;
      this.#fill();
      return;
    }
    const at = performance.now() + inMs;
    if (this.#alarm && this.#alarm.at <= at) return;
    clearTimeout(this.#alarm?.timer);
    const ring = () => {
      this.#alarm = undefined;
      this.leasable();
    };
    this.#alarm = { at, timer: setTimeout(ring, Math.min(Math.ceil(inMs), LONGEST_TIMER_MS)).unref() };
  }

  /** Delivers one event that was running in two crashes. Resolves with whether there was one. */
  async deliverSuspect(): Promise<boolean> {
    let found = false;
    const deliver = async () => {
      const [suspect] = await this.#leases.take(1, { suspects: true });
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
    if (this.transactional) this.#fillSlots();
    else if (this.subscriber.context.active && this.#leasable && !this.#leasing) {
      const { ahead } = this.#turns;
      const wanted = this.#concurrency + ahead - this.slots;
      // Waiting until half of what was leased ahead has gone makes for fewer, larger leases.
      if (wanted > ahead / 2) this.#track(this.#leaseMany(wanted));
    }
  }

  #fillSlots(): void {
    while (this.subscriber.context.active && this.slots < this.#concurrency) {
      if (!(this.#claimable || this.#leasable) || (this.slots > 0 && !this.mayTakeAnotherConnection(this))) return;
      // They take turns, so that neither retries nor new events can starve the other.
      this.#leasedLast = this.#leasable && !(this.#claimable && this.#leasedLast);
      if (this.#leasedLast) this.#leasable = false;
      else this.#claimable = false;
      this.slots++;
      this.#track(this.#inSlot(this.#leasedLast ? this.#leaseOne() : this.#claims.deliverNext()));
    }
  }

  async #leaseOne(): Promise<void> {
    const [delivering] = await this.#leases.take(1);
    await delivering?.settled;
  }

  async #leaseMany(count: number): Promise<void> {
    this.#leasable = false;
    this.#leasing = true;
    try {
      for (const { handled, settled } of await this.#leases.take(count, { turns: this.#turns })) {
        this.slots++;
        this.#track(this.#inSlot(handled));
        this.#track(settled);
      }
    } finally {
      this.#leasing = false;
    }
  }

  async #inSlot(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } finally {
      this.slots--;
    }
  }

  /** A task that fails leaves its work to the next poll, so that an outage is not met with a tight loop. */
  #track(work: Promise<unknown>): Promise<void> {
    const task = work
      .catch((error) => this.subscriber.context.trouble(error))
      .then(() => {
        this.#tasks.delete(task);
        this.#fill();
      });
    this.#tasks.add(task);
    return task;
  }
}

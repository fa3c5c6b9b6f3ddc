import type { WakeUps } from "../publishing/wake-ups.js";
import type { Registration } from "../registry/registration.js";
import { Clockwork, NEW_TIMER } from "../time/clockwork.js";
import { Repeater, settlesWithin } from "../timing.js";
import { beat, releaseDoubtful, signOff } from "./heartbeat.js";
import { Lane, type Neighbours } from "./lane.js";
import { poll } from "./polling.js";
import { endStalledDeliveries } from "./stalled.js";
import type { WorkerContext } from "./worker-context.js";

/** How long the statements that release cancelled work may take. */
const RELEASE_MS = 1000;
const FAILURES_BEFORE_YIELDING = 10;

/** Delivers to one node's handlers, between `open` and `close`. */
export class Worker {
  readonly context: WorkerContext;
  readonly #registration: Registration;
  /** A handler that is registered again gets a new one. */
  readonly #lanes: Lane[] = [];
  readonly #clockwork: Clockwork;
  readonly #neighbours: Neighbours = {
    mayTakeAnotherConnection: (lane) => !this.#mustGiveWay(lane) && this.#hasSpareConnection(),
    mustGiveWay: (lane) => this.#mustGiveWay(lane),
  };
  #heartbeat: Repeater | undefined;
  #suspects: Promise<void> | undefined;

  constructor(context: WorkerContext, registration: Registration, announce: WakeUps["announce"]) {
    this.#clockwork = new Clockwork(context, announce);
    this.context = context;
    this.#registration = registration;
  }

  open(): void {
    const { context } = this;
    context.active = true;
    this.#heartbeat ??= new Repeater(
      context.settings.leaseMs / 3,
      () => this.beat().then(() => endStalledDeliveries(context)),
      (error) => {
        context.lastOutageAt = performance.now();
        context.trouble(error);
      },
    );
  }

  async beat(): Promise<void> {
    await beat(this.context, await this.#registration.verified());
  }

  wake(types: readonly string[]): void {
    if (this.#registration.done && (types.length === 0 || types.includes(NEW_TIMER))) this.#clockwork.timers.set(0);
    for (const lane of this.context.active ? this.#lanes : []) {
      if (types.length === 0) lane.hint("retrying");
      if (types.length === 0 || types.some((type) => lane.recipient.subscriber.knows(type))) lane.hint("pending");
    }
  }

  async poll(): Promise<void> {
    for (const handler of await this.#registration.handlers()) {
      if (this.#lanes.some(({ recipient }) => recipient.id === handler.id)) continue;
      this.#lanes.push(new Lane(this.context, handler, this.#neighbours));
    }
    await releaseDoubtful(this.context);
    const { withSuspects, timerMs, tickMs } = await poll(this.context, this.#lanes);
    this.#clockwork.timers.set(timerMs);
    this.#clockwork.schedules.set(tickMs);
    this.context.recovered();
    if (withSuspects.length === 0) return;
    this.#suspects ??= this.#deliverSuspects(withSuspects).finally(() => {
      this.#suspects = undefined;
    });
  }

  /** Resolves once a whole round has found nothing to do. Rejects at the first of its own statements that fails. */
  async drain(deadline?: AbortSignal): Promise<void> {
    const { context } = this;
    let fail: (error: unknown) => void = () => {};
    const failed = new Promise<never>((_, reject) => {
      fail = reject;
    });
    const round = () => this.poll().then(() => this.#idle());
    context.troubleListeners.add(fail);
    try {
      for (let seen = -1; context.active && !deadline?.aborted && seen !== context.progress; ) {
        seen = context.progress;
        await Promise.race([round(), failed]);
      }
    } finally {
      context.troubleListeners.delete(fail);
    }
  }

  /** Takes no more work, gives what is running `timeoutMs` to finish, and releases the rest. Never rejects. */
  async close(timeoutMs: number): Promise<void> {
    const { context } = this;
    context.active = false;
    this.#clockwork.clear();
    const finished = await settlesWithin(this.#idle(), timeoutMs);
    if (!finished) for (const { recipient } of this.#lanes) recipient.subscriber.cancelAttempts();
    const heartbeat = this.#heartbeat;
    this.#heartbeat = undefined;
    const leave = async () => {
      await Promise.all([heartbeat?.stop(), this.#idle()]);
      if (heartbeat && this.#registration.done) await signOff(context);
    };
    await settlesWithin(leave(), RELEASE_MS);
  }

  async #idle(): Promise<void> {
    // One lane's work can wake another that was idle a moment before.
    for (let seen = -1; seen !== this.context.progress; ) {
      seen = this.context.progress;
      await Promise.all([this.#suspects, this.#clockwork.idle(), ...this.#lanes.map((lane) => lane.idle())]);
    }
  }

  async #deliverSuspects(lanes: readonly Lane[]): Promise<void> {
    for (const lane of lanes) while (this.context.active && (await lane.deliverSuspect()));
  }

  /** Only to a lane that is getting somewhere, so that several which fail do not all rest. */
  #mustGiveWay(asking: Lane): boolean {
    const onlyFails = ({ recipient }: Lane) => recipient.failureStreak >= FAILURES_BEFORE_YIELDING;
    return onlyFails(asking) && this.#lanes.some((lane) => lane.slots > 0 && !onlyFails(lane));
  }

  /**
   * A lane may always take one connection. It takes another only if that leaves one for the application and the
   * heartbeat, and one for each idle lane, so that a hung handler cannot keep the others from the pool.
   */
  #hasSpareConnection(): boolean {
    const { poolSize } = this.context.tables.driver;
    const lanes = this.#lanes.filter(({ transactional }) => transactional);
    const taken = lanes.reduce((sum, { slots }) => sum + slots, 0);
    const idle = lanes.filter(({ slots }) => slots === 0).length;
    return taken + Math.min(idle, Math.floor(poolSize / 2)) + 1 < poolSize;
  }
}

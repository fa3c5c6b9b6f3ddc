import { setTimeout as pause } from "node:timers/promises";
import { InfrastructureError } from "@vicander/core";
import type { Host } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import { hasCode } from "../codes.js";
import type { Destination, OutgoingMessage, Sending } from "../transport.js";

/** Each failed send holds its place for up to this long, or a large backlog would be tried as fast as it can fail. */
const HOLD_MS = 1000;
const WAIT_MS = { least: 200, most: 10_000 };
/** With no failure for this long, other nodes have taken the events, and this one knows nothing of the broker. */
const FORGET_MS = 30_000;

const later = (afterMs: number, why: string) =>
  new InfrastructureError("retry_later", why, { details: { afterMs: Math.ceil(afterMs) } });

/** One relay's sending in one app. It turns outages and pauses into waits that spend no attempt. */
export class Sender {
  readonly #used = new Set<Destination>();
  /** By receiver, on the app's clock. */
  readonly #pausedUntil = new Map<unknown, number>();
  readonly #outages = new Map<unknown, { since: number; last: number }>();

  constructor(
    private readonly relay: string,
    private readonly host: Host,
  ) {}

  get cutOff(): boolean {
    for (const [receiver, { last }] of this.#outages)
      if (performance.now() - last > FORGET_MS) this.#outages.delete(receiver);
    return this.#outages.size > 0;
  }

  async send(destination: Destination, message: OutgoingMessage, sending: Sending): Promise<void> {
    // A slow `to` or `map` can outlast a stop, and nothing would close what a send opened after it.
    sending.signal.throwIfAborted();
    const receiver = destination.receiver ?? destination;
    const pausedMs = (this.#pausedUntil.get(receiver) ?? 0) - this.host.clock.now();
    if (pausedMs > 0) throw later(pausedMs, "The receiver has asked for a pause.");
    this.#pausedUntil.delete(receiver);
    if (destination.release) this.#used.add(destination);
    try {
      await untilAborted(destination.send(message, sending), sending.signal);
    } catch (error) {
      if (hasCode(error, "broker_unavailable")) return this.#waitOut(receiver, error, sending.signal);
      if (hasCode(error, "retry_later"))
        this.#pausedUntil.set(receiver, this.host.clock.now() + Number(error.details.afterMs));
      throw error;
    }
    if (this.#outages.delete(receiver)) this.host.telemetry.logger.info({ handler: this.relay }, "broker recovered");
  }

  async stop(): Promise<void> {
    const used = [...this.#used];
    this.#used.clear();
    this.#outages.clear();
    await Promise.allSettled(used.map(async (destination) => destination.release?.()));
  }

  async #waitOut(receiver: unknown, error: Error, signal: AbortSignal): Promise<never> {
    const last = performance.now();
    const known = this.#outages.get(receiver);
    if (!known) this.host.telemetry.logger.warn({ handler: this.relay, err: error }, "broker unavailable");
    const since = known?.since ?? last;
    this.#outages.set(receiver, { since, last });
    const waitMs = (last - since) / 4;
    await pause(Math.min(waitMs, HOLD_MS), undefined, { signal });
    throw later(Math.min(Math.max(waitMs, WAIT_MS.least), WAIT_MS.most), error.message);
  }
}

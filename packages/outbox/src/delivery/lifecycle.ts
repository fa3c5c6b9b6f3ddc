import { detached, untilAborted } from "@vicander/runtime";
import { hasCode } from "../errors.js";
import type { Parts } from "../parts.js";
import { settlesWithin } from "../timing.js";
import { housekeeping, startDuties } from "./duties.js";
import type { Worker } from "./worker.js";

const DEFAULT_STOP_MS = 10_000;
const TIDYING_MS = 1000;

/** Keeps a node's worker open while it is started or being drained, whatever order those calls come in. */
export class Lifecycle {
  #stopDuties: (() => Promise<unknown>) | undefined;
  #drains = 0;
  #stops = 0;
  #closing: Promise<unknown> | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly worker: Worker,
  ) {}

  get started(): boolean {
    return this.#stopDuties !== undefined;
  }

  get delivering(): boolean {
    return this.worker.context.active;
  }

  /** A database that is away is waited for in the background. Any other failure is the caller's to mend. */
  async start(): Promise<void> {
    const { worker } = this;
    const stops = this.#stops;
    await this.#closing;
    const reachable = await this.parts.registration.handlers().catch((error) => {
      if (!hasCode(error, "database_unavailable") && !hasCode(error, "subscriptions_busy")) throw error;
      worker.context.trouble(error);
    });
    // So that other nodes count on this one by the time `start` resolves.
    if (reachable && stops === this.#stops) await worker.beat().catch((error) => worker.context.trouble(error));
    await this.#closing;
    if (stops !== this.#stops) return;
    detached(() => {
      worker.open();
      this.#stopDuties ??= startDuties(this.parts, worker);
    });
  }

  /** With a deadline it also does the housekeeping, and at the deadline it gives up what is running. */
  async drain(deadline?: AbortSignal): Promise<void> {
    const stops = this.#stops;
    await untilAborted(this.parts.registration.verified(), deadline);
    while (this.#closing) await untilAborted(this.#closing, deadline);
    if (stops !== this.#stops) return;
    this.#drains++;
    try {
      await untilAborted(
        detached(() => this.#drain(deadline)),
        deadline,
      );
    } finally {
      const isLast = --this.#drains === 0 && !this.started && stops === this.#stops;
      if (isLast) await this.#close(deadline?.aborted ? 0 : DEFAULT_STOP_MS);
    }
  }

  async stop(timeoutMs = DEFAULT_STOP_MS): Promise<void> {
    this.#stops++;
    const duties = this.#stopDuties?.();
    this.#stopDuties = undefined;
    const closed = this.#close(timeoutMs);
    const tidied = Promise.all([duties, closed.then(() => this.parts.wakeUps.flush())]);
    await Promise.all([closed, settlesWithin(tidied, Math.min(timeoutMs + TIDYING_MS, 2 ** 31 - 1))]);
  }

  async #drain(deadline: AbortSignal | undefined): Promise<void> {
    const { worker } = this;
    worker.open();
    if (!deadline) return worker.drain();
    const { sweep, tidy } = housekeeping(this.parts);
    const deliver = async () => {
      await sweep(deadline);
      await worker.drain(deadline);
      // For the dead letters that this drain has made.
      await sweep(deadline);
      await worker.drain(deadline);
    };
    // Side by side, so that neither a backlog nor a long history keeps the other waiting from one drain to the next.
    await Promise.all([deliver(), tidy(deadline)]);
  }

  #close(timeoutMs: number): Promise<unknown> {
    const closing = Promise.all([this.#closing, detached(() => this.worker.close(timeoutMs))]).finally(() => {
      if (this.#closing === closing) this.#closing = undefined;
    });
    this.#closing = closing;
    return closing;
  }
}

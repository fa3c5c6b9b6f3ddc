import { detached } from "@vicander/runtime";
import type { Engine } from "../engine.js";
import { settlesWithin } from "../timing.js";
import { startDuties } from "./duties.js";
import { hasCode } from "./subscriber.js";
import { Worker } from "./worker.js";
import { WorkerContext } from "./worker-context.js";

const DEFAULT_STOP_MS = 10_000;
const TIDYING_MS = 1000;

/** Keeps a node's worker open while it is started or being drained, whatever order those calls come in. */
export class Lifecycle {
  readonly worker: Worker;
  readonly #engine: Engine;
  #stopDuties: (() => Promise<unknown>) | undefined;
  #drains = 0;
  #stops = 0;
  #closing: Promise<unknown> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.worker = new Worker(new WorkerContext(engine.host, engine.tables, engine.settings), engine.registration);
  }

  /** A database that is away is waited for in the background. Any other failure is the caller's to mend. */
  async start(): Promise<void> {
    const { worker } = this;
    const stops = this.#stops;
    await this.#closing;
    const reachable = await this.#engine.registration.handlers().catch((error) => {
      if (!hasCode(error, "database_unavailable") && !hasCode(error, "subscriptions_busy")) throw error;
      worker.context.trouble(error);
    });
    // So that other nodes count on this one by the time `start` resolves.
    if (reachable && stops === this.#stops) await worker.beat().catch((error) => worker.context.trouble(error));
    await this.#closing;
    if (stops !== this.#stops) return;
    detached(() => {
      worker.open();
      this.#stopDuties ??= startDuties(this.#engine, worker);
    });
  }

  async drain(): Promise<void> {
    const stops = this.#stops;
    await this.#engine.registration.handlers();
    while (this.#closing) await this.#closing;
    if (stops !== this.#stops) return;
    this.#drains++;
    try {
      await detached(() => {
        this.worker.open();
        return this.worker.drain();
      });
    } finally {
      if (--this.#drains === 0 && !this.#stopDuties && stops === this.#stops) await this.#close(DEFAULT_STOP_MS);
    }
  }

  async stop(timeoutMs = DEFAULT_STOP_MS): Promise<void> {
    this.#stops++;
    const duties = this.#stopDuties?.();
    this.#stopDuties = undefined;
    const closed = this.#close(timeoutMs);
    const tidied = Promise.all([duties, closed.then(() => this.#engine.wakeUps.flush())]);
    await Promise.all([closed, settlesWithin(tidied, Math.min(timeoutMs + TIDYING_MS, 2 ** 31 - 1))]);
  }

  #close(timeoutMs: number): Promise<unknown> {
    const closing = Promise.all([this.#closing, detached(() => this.worker.close(timeoutMs))]).finally(() => {
      if (this.#closing === closing) this.#closing = undefined;
    });
    this.#closing = closing;
    return closing;
  }
}

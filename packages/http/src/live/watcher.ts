import { setTimeout as pause } from "node:timers/promises";
import type { Json } from "@vicander/core";
import { problemOf } from "../responses.js";

/** Proxies cut a silent response, and the client takes one for dead. */
const HEARTBEAT_MS = 25_000;
/** Changes that follow a run this closely share the next. */
const GAP_MS = 50;

export interface Asked {
  readonly input: Readonly<Record<string, unknown>>;
  readonly tenant: string | undefined;
}

export interface WatcherOptions {
  /** Authenticates the caller again, and runs the query. */
  run(): Promise<Json>;
  /** How long it may go without a run. */
  readonly everyMs: number;
  /** How long a reader may take nothing. */
  readonly stalledMs: number;
  onFailure(error: unknown): void;
}

/** One client's stream of results. It runs the query only when the client is ready for more, so none queue up. */
export class Watcher {
  /** Unset until the input has been read and let in. */
  asked: Asked | undefined;
  readonly #ending = new AbortController();
  #touched = false;
  #wake: (() => void) | undefined;
  #sent = "";
  #ranAt = performance.now();

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  get ended(): boolean {
    return this.signal.aborted;
  }

  touch(): void {
    this.#touched = true;
    this.#wake?.();
  }

  end(): void {
    this.#ending.abort();
    this.#wake?.();
  }

  /** Rejects once it has ended, since the user's `authenticate` takes no signal and may never answer. */
  unlessEnded<T>(work: () => Promise<T>): Promise<T> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = () => reject(signal.reason);
      signal.addEventListener("abort", giveUp);
      work()
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", giveUp));
    });
  }

  stream(first: Json, options: WatcherOptions): ReadableStream<Uint8Array> {
    let waiting = this.#messageOf(first);
    let stalled: NodeJS.Timeout | undefined;
    const expectReader = () => {
      stalled = setTimeout(() => this.end(), options.stalledMs).unref();
    };
    expectReader();
    this.signal.addEventListener("abort", () => clearTimeout(stalled));
    let cancelled = false;
    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>) => {
      clearTimeout(stalled);
      const message = waiting ?? (await this.#next(options));
      waiting = undefined;
      if (cancelled) return;
      if (message) controller.enqueue(Buffer.from(message));
      if (this.ended) controller.close();
      else expectReader();
    };
    const cancel = () => {
      cancelled = true;
      this.end();
    };
    return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
  }

  #messageOf(result: Json): string | undefined {
    const [before, text] = [this.#sent, JSON.stringify(result)];
    this.#sent = text;
    return text === before ? undefined : `data: ${text}\n\n`;
  }

  async #next({ run, everyMs, onFailure }: WatcherOptions): Promise<string | undefined> {
    const beatAt = performance.now() + HEARTBEAT_MS;
    while (!this.ended) {
      const dueAt = this.#touched ? 0 : this.#ranAt + everyMs;
      const now = performance.now();
      if (now >= beatAt) return ":\n\n";
      if (now < dueAt) {
        await this.#rest(Math.ceil(Math.min(dueAt, beatAt) - now));
        continue;
      }
      const earlyMs = this.#ranAt + GAP_MS - now;
      if (earlyMs > 0) await pause(earlyMs);
      this.#touched = false;
      try {
        const message = this.#messageOf(await run());
        this.#ranAt = performance.now();
        if (message) return message;
      } catch (error) {
        if (this.ended) break;
        onFailure(error);
        this.end();
        return `event: problem\ndata: ${JSON.stringify(problemOf(error))}\n\n`;
      }
    }
    return undefined;
  }

  #rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

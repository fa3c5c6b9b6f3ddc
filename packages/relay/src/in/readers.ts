import { setTimeout as pause } from "node:timers/promises";
import type { Host } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import { hasCode } from "../codes.js";
import type { Receive, Source } from "../transport.js";
import { backOff } from "./back-off.js";
import type { Intake } from "./intake.js";

/** How long a start waits for a broker that says nothing, and a stop for a transport to let go. */
const PATIENCE_MS = 5000;
/** A drain takes a queue to be empty once nothing has come for this long. */
const QUIET_MS = 1000;

async function patiently(work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, pause(PATIENCE_MS, undefined, { signal: done.signal })]).finally(() => done.abort());
}

/** Keeps one inbox's sources read, in one app. */
export class Readers {
  readonly #lost = new Set<Source>();
  readonly #work = new Set<Promise<unknown>>();
  #stopping = new AbortController();
  #starting: Promise<void> | undefined;

  constructor(
    private readonly host: Host,
    private readonly intake: Intake,
    private readonly sources: readonly Source[],
  ) {}

  get cutOff(): boolean {
    return this.#lost.size > 0;
  }

  /** Rejects if a broker answers, and has a setting that would break order. */
  start(): Promise<void> {
    const { signal } = this.#stopping;
    const begin = (source: Source) =>
      new Promise<void>((resolve, reject) => {
        const answered = (error?: unknown) => (hasCode(error, "invalid_definition") ? reject(error) : resolve());
        this.#track(this.#keepReading(source, signal, answered).finally(resolve));
      });
    this.#starting ??= patiently(Promise.all(this.sources.map(begin)));
    return this.#starting;
  }

  async drain(deadline: AbortSignal | undefined): Promise<boolean> {
    const signal = AbortSignal.any([this.#stopping.signal, ...(deadline ? [deadline] : [])]);
    let stored = false;
    const receive: Receive = async (message) => {
      await this.intake.receive(this.host, message, signal);
      stored = true;
    };
    const drain = async (source: Source) => {
      try {
        if (source.drain) await untilAborted(source.drain(receive), signal);
        else if (!this.#starting) await this.#readUntilQuiet(source, receive, signal);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    };
    await this.#track(Promise.all(this.sources.map(drain)));
    return stored;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    this.#starting = undefined;
    this.#lost.clear();
    await patiently(Promise.allSettled(this.#work));
  }

  #track<T>(work: Promise<T>): Promise<T> {
    this.#work.add(work);
    return work.finally(() => this.#work.delete(work));
  }

  async #keepReading(source: Source, signal: AbortSignal, answered: (error?: unknown) => void): Promise<void> {
    const { logger } = this.host.telemetry;
    const handler = this.intake.settings.name;
    let failures = 0;
    let silence: NodeJS.Timeout | undefined;
    const lose = (err: unknown) => {
      if (signal.aborted) return;
      if (!this.#lost.has(source)) logger.warn({ handler, err }, "broker unavailable");
      this.#lost.add(source);
      answered(err);
    };
    const ready = () => {
      clearTimeout(silence);
      failures = 0;
      if (this.#lost.delete(source)) logger.info({ handler }, "broker recovered");
      answered();
    };
    while (!signal.aborted) {
      // A client may go on trying to connect, and never fail.
      silence = setTimeout(() => lose(new Error(`It has not answered within ${PATIENCE_MS} ms.`)), PATIENCE_MS).unref();
      try {
        await source.read(
          (message) => this.#insist((): Promise<unknown> => this.intake.receive(this.host, message, signal), signal),
          { signal, ready },
        );
      } catch (err) {
        lose(err);
      }
      clearTimeout(silence);
      await backOff(failures++, signal).catch(() => {});
    }
  }

  /** Handing a message back could send it behind later ones, so it is tried again where it is. */
  async #insist(store: () => Promise<unknown>, signal: AbortSignal): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        await store();
        return;
      } catch (err) {
        signal.throwIfAborted();
        if (failures === 0)
          this.host.telemetry.logger.warn({ handler: this.intake.settings.name, err }, "inbox waiting");
        await backOff(failures, signal);
      }
    }
  }

  async #readUntilQuiet(source: Source, receive: Receive, signal: AbortSignal): Promise<void> {
    const quiet = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const ready = () => {
      timer ??= setTimeout(() => quiet.abort(), QUIET_MS);
    };
    const watched: Receive = async (message) => {
      clearTimeout(timer);
      await receive(message);
      timer = setTimeout(() => quiet.abort(), QUIET_MS);
    };
    try {
      await source.read(watched, { signal: AbortSignal.any([signal, quiet.signal]), ready });
    } finally {
      clearTimeout(timer);
    }
  }
}

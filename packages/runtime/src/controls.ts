import type { DrainOptions, DrainResult } from "@vicander/core";
import { checkOptions, type Host, option } from "@vicander/core/internal";
import { detached } from "./detached.js";
import { observeSagas } from "./metrics.js";

export interface Controls {
  start(options?: { deliver?: boolean }): Promise<void>;
  drain(): Promise<void>;
  drain(options: DrainOptions): Promise<DrainResult>;
  stop(options?: { timeoutMs?: number }): Promise<void>;
}

/** Housekeeping that needs no outbox. It repeats between `start` and `stop`, and none of its methods rejects. */
interface Chore {
  run(deadline: AbortSignal): Promise<void>;
  start(): void;
  stop(): Promise<void>;
}

const OPTIONS = {
  start: { deliver: option.flag },
  drain: {
    timeoutMs: option.integer(0),
    signal: option.where((signal) => signal instanceof AbortSignal, "an AbortSignal"),
  },
  stop: { timeoutMs: option.integer(0) },
};

/** How long counting what is left may take, once the deadline has passed. */
const COUNTING_MS = 3000;

/** What an inbox takes in has to be delivered, and a delivery may send it more. */
async function drainAll({ delivery, companions }: Host, deadline?: AbortSignal): Promise<void> {
  for (let more = true; more && !deadline?.aborted; ) {
    await delivery?.drain(deadline);
    const taken = await Promise.all(Array.from(companions.values(), (companion) => companion.drain?.(deadline)));
    more = taken.includes(true);
  }
}

async function drainWithin(
  host: Host,
  { timeoutMs, signal }: DrainOptions,
  chore: Chore | undefined,
): Promise<DrainResult> {
  const { delivery, telemetry, transactor, handlers } = host;
  const counts = { handled: 0, failed: 0 };
  const stopCounting = telemetry.on("delivery", ({ mode, outcome, events }) => {
    if (mode === "retryable") counts[outcome === "failed" ? "failed" : "handled"] += events.length;
  });
  const timeUp = new AbortController();
  const timer = timeoutMs === undefined ? undefined : setTimeout(() => timeUp.abort(), timeoutMs);
  const deadline = AbortSignal.any([timeUp.signal, ...(signal ? [signal] : [])]);
  try {
    await Promise.all([drainAll(host, deadline), chore?.run(deadline)]);
  } catch (error) {
    if (!deadline.aborted) throw error;
  } finally {
    clearTimeout(timer);
    stopCounting();
  }
  if (!delivery) return { ...counts, remaining: 0 };
  const counting = { readOnly: true, share: "upkeep", timeoutMs: COUNTING_MS } as const;
  const statuses = await transactor.begin(counting, (session) => delivery.status(session));
  const own = statuses.filter(({ name }) => handlers.retryable.some((handler) => handler.name === name));
  return { ...counts, remaining: own.reduce((sum, { pending }) => sum + pending, 0) };
}

/** `start`, `drain` and `stop`, which an app and an outbox offer alike. */
export function controlsOf(owner: "app" | "outbox", hostNow: () => Host, chore?: Chore): Controls {
  let stopObserving: (() => void) | undefined;
  let stops = 0;

  /** An outbox can be started and stopped from anywhere, since neither waits for the caller's transaction. */
  function admit(name: keyof typeof OPTIONS, options: object): Host {
    const method = `${owner}.${name}()`;
    checkOptions(method, options, OPTIONS[name]);
    if (owner === "app" || name === "drain") hostNow().refuseReentry(method, "Call it before or after.");
    return hostNow();
  }

  function drain(): Promise<void>;
  function drain(options: DrainOptions): Promise<DrainResult>;
  async function drain(options?: DrainOptions): Promise<unknown> {
    const host = admit("drain", options ?? {});
    return options ? drainWithin(host, options, chore) : drainAll(host);
  }

  async function stop(options = {}): Promise<void> {
    const { delivery, companions } = admit("stop", options);
    stops++;
    stopObserving?.();
    stopObserving = undefined;
    await Promise.all([delivery?.stop(options), chore?.stop()]);
    await Promise.all(Array.from(companions.values(), (companion) => companion.stop()));
  }

  /** One that refuses to start leaves nothing running. */
  async function startCompanions({ companions }: Host): Promise<void> {
    try {
      await Promise.all(Array.from(companions.values(), (companion) => detached(() => companion.start?.())));
    } catch (error) {
      await stop();
      throw error;
    }
  }

  return {
    async start(options = {}) {
      const host = admit("start", options);
      const { delivery, store, telemetry, sagas } = host;
      const stopsBefore = stops;
      await store?.checkMappings?.();
      if (stops !== stopsBefore) return;
      await (options.deliver === false ? delivery?.prepare() : delivery?.start());
      if (options.deliver !== false && stops === stopsBefore) {
        chore?.start();
        if (sagas.length > 0) stopObserving ??= observeSagas(sagas);
        await startCompanions(host);
      }
      // A database that is down is no reason not to start.
      const doubts = await store?.rowSecurity?.doubts().catch(() => ["The database could not be asked."]);
      for (const doubt of doubts ?? []) telemetry.logger.warn({ doubt }, "row security may not hold");
    },
    drain,
    stop,
  };
}

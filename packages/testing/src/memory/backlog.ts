import type { HandlerStatus } from "@vicander/core";
import type { HandlerDefinition, Host, StoredEvent } from "@vicander/core/internal";
import type { Ending } from "@vicander/runtime";
import { Heap } from "./heap.js";

export interface Pending {
  readonly event: StoredEvent;
  /** The same for the events that must keep their order. */
  readonly stream: string;
  /** Its place in commit order. */
  readonly order: number;
  readonly committedAt: number;
  attempts: number;
  failing: boolean;
  /** Infinite for a dead letter. */
  dueAt: number;
}

const byOrder = (a: Pending, b: Pending) => a.order - b.order;

/** The events that one handler has yet to settle, in commit order. */
export class Backlog {
  readonly #handler: HandlerDefinition;
  readonly #pending = new Set<Pending>();
  /** For an ordered handler. Only the first of a stream is in `#due` or `#waiting`, and a dead letter is in neither. */
  readonly #streams = new Map<string, Heap<Pending>>();
  readonly #due = new Heap(byOrder);
  readonly #waiting = new Heap<Pending>((a, b) => a.dueAt - b.dueAt || byOrder(a, b));
  #added = 0;
  #rejections = 0;
  readonly #onSettled = new Set<(settled: Pending) => void>();

  constructor(
    handler: HandlerDefinition,
    private readonly clock: Host["clock"],
  ) {
    this.#handler = handler;
  }

  /** `tenant` is set if the aggregate is tenant-scoped. */
  add(event: StoredEvent, tenant: string | undefined): void {
    const stream = JSON.stringify([event.aggregateType, event.aggregateId, tenant]);
    const pending = {
      event,
      stream,
      order: this.#added++,
      committedAt: this.clock.now(),
      attempts: 0,
      failing: false,
      dueAt: Number.NEGATIVE_INFINITY,
    };
    this.#pending.add(pending);
    const queue = this.#streams.get(stream);
    if (!queue) this.#due.add(pending);
    if (this.#handler.ordered === false) return;
    this.#streams.set(stream, (queue ?? new Heap(byOrder)).add(pending));
  }

  settle(pending: Pending, { state, spent, error, waitMs = 0 }: Ending): void {
    if (spent) pending.attempts++;
    if (state === "rejected") this.#rejections++;
    pending.failing ||= error !== undefined;
    this.#due.delete(pending);
    this.#waiting.delete(pending);
    if (state === "retrying") {
      pending.dueAt = this.clock.now() + waitMs;
      // It may have been dropped while it was being handled.
      if (this.#pending.has(pending)) this.#waiting.add(pending);
    } else if (state === "dead") pending.dueAt = Number.POSITIVE_INFINITY;
    else this.#remove(pending);
  }

  #remove(pending: Pending): void {
    if (!this.#pending.delete(pending)) return;
    const queue = this.#streams.get(pending.stream);
    const wasFirst = queue?.first === pending;
    queue?.delete(pending);
    if (!queue?.first) this.#streams.delete(pending.stream);
    else if (wasFirst) this.#due.add(queue.first);
    for (const listener of this.#onSettled) listener(pending);
  }

  ofTenant(tenant: string): Pending[] {
    return [...this.#pending].filter(({ event }) => event.context.tenant === tenant);
  }

  /** The oldest event that is due, or else the one that will be first. One behind a failing event does not count. */
  next(): Pending | undefined {
    const now = this.clock.now();
    for (let first = this.#waiting.first; first && first.dueAt <= now; first = this.#waiting.first) {
      this.#waiting.delete(first);
      this.#due.add(first);
    }
    // A test may put the clock back.
    for (let first = this.#due.first; first && first.dueAt > now; first = this.#due.first) {
      this.#due.delete(first);
      this.#waiting.add(first);
    }
    return this.#due.first ?? this.#waiting.first;
  }

  /** Whether all that is pending now is settled before the signal aborts. */
  caughtUp(signal: AbortSignal, aggregateIds?: readonly string[]): Promise<boolean> {
    const ids = aggregateIds && new Set(aggregateIds);
    const awaited = new Set([...this.#pending].filter(({ event }) => ids?.has(event.aggregateId) ?? true));
    return new Promise((resolve) => {
      const check = () => {
        if (awaited.size > 0 && !signal.aborted) return;
        this.#onSettled.delete(onSettled);
        signal.removeEventListener("abort", check);
        resolve(awaited.size === 0);
      };
      const onSettled = (settled: Pending) => awaited.delete(settled) && check();
      this.#onSettled.add(onSettled);
      signal.addEventListener("abort", check);
      check();
    });
  }

  status(): HandlerStatus {
    const { name, readModel, ordered = true } = this.#handler;
    const all = [...this.#pending];
    const waiting = all.filter(({ dueAt }) => dueAt !== Number.POSITIVE_INFINITY);
    const lastOfStream = new Map(all.map((pending) => [pending.stream, pending]));
    const holding = all.filter((pending) => pending.failing && lastOfStream.get(pending.stream) !== pending);
    return {
      name,
      kind: readModel ? "projection" : "handler",
      pending: waiting.length,
      oldestPendingAgeMs: waiting[0] ? Math.max(0, this.clock.now() - waiting[0].committedAt) : null,
      heldAggregates: ordered ? holding.length : 0,
      deadLetters: all.length - waiting.length,
      rejections: this.#rejections,
      orphanedTypes: [],
      paused: false,
    };
  }
}

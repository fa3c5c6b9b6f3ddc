import type { HandlerStatus } from "@vicander/core";
import type { HandlerDefinition, Host, StoredEvent } from "@vicander/core/internal";
import type { Ending } from "@vicander/runtime";

export interface Pending {
  readonly event: StoredEvent;
  /** The same for the events that must keep their order. */
  readonly stream: string;
  readonly committedAt: number;
  attempts: number;
  failing: boolean;
  /** Infinite for a dead letter. */
  dueAt: number;
}

/** The events that one handler has yet to settle, in commit order. */
export class Backlog {
  readonly #handler: HandlerDefinition;
  readonly #pending = new Set<Pending>();
  #rejections = 0;
  readonly #onSettled = new Set<() => void>();

  constructor(
    handler: HandlerDefinition,
    private readonly clock: Host["clock"],
  ) {
    this.#handler = handler;
  }

  /** `tenant` is set if the aggregate is tenant-scoped. */
  add(event: StoredEvent, tenant: string | undefined): void {
    if (!this.#handler.everyType && !this.#handler.on.some(({ type }) => type === event.type)) return;
    const stream = JSON.stringify([event.aggregateType, event.aggregateId, tenant]);
    this.#pending.add({
      event,
      stream,
      committedAt: this.clock.now(),
      attempts: 0,
      failing: false,
      dueAt: Number.NEGATIVE_INFINITY,
    });
  }

  settle(pending: Pending, { state, spent, error, waitMs = 0 }: Ending): void {
    if (spent) pending.attempts++;
    if (state === "rejected") this.#rejections++;
    pending.failing ||= error !== undefined;
    if (state === "retrying") pending.dueAt = this.clock.now() + waitMs;
    else if (state === "dead") pending.dueAt = Number.POSITIVE_INFINITY;
    else this.#pending.delete(pending);
    for (const listener of this.#onSettled) listener();
  }

  ofTenant(tenant: string): Pending[] {
    return [...this.#pending].filter(({ event }) => event.context.tenant === tenant);
  }

  /** The oldest event that is due, or else the one that will be first. One behind a failing event does not count. */
  next(): Pending | undefined {
    const held = new Set<string>();
    let soonest: Pending | undefined;
    for (const pending of this.#pending) {
      if (held.has(pending.stream)) continue;
      if (pending.dueAt <= this.clock.now()) return pending;
      if (this.#handler.ordered !== false) held.add(pending.stream);
      if (pending.dueAt < (soonest?.dueAt ?? Number.POSITIVE_INFINITY)) soonest = pending;
    }
    return soonest;
  }

  /** Whether all that is pending now is settled before the signal aborts. */
  caughtUp(signal: AbortSignal, aggregateIds?: readonly string[]): Promise<boolean> {
    const awaited = [...this.#pending].filter(({ event }) => aggregateIds?.includes(event.aggregateId) ?? true);
    return new Promise((resolve) => {
      const check = () => {
        const done = !awaited.some((pending) => this.#pending.has(pending));
        if (!done && !signal.aborted) return;
        this.#onSettled.delete(check);
        signal.removeEventListener("abort", check);
        resolve(done);
      };
      this.#onSettled.add(check);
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

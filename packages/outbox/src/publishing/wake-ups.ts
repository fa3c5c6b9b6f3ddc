import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Send, SqlTransaction } from "@vicander/postgres/internal";
import { detached } from "@vicander/runtime";
import type { Tables } from "../storage/tables.js";

/** Event types that have new work. None means that anything may have changed. */
export type Wake = (types: readonly string[]) => void;

const CHANNEL = "vicander_outbox";
const NOTIFY_GAP_MS = 5;
/** A payload holds 8,000 bytes, and a type up to 800. */
const MAX_TYPES_NAMED = 8;
const FIRST_NUDGE_MS = 2;
const LAST_NUDGE_MS = 512;

/** Tells workers, here and in other processes, that there is work. Polling makes up for any wake-up that is lost. */
export class WakeUps {
  readonly #sender = randomUUID();
  readonly #tables: Tables;
  readonly #wake: Wake;
  readonly #notifies: boolean;
  readonly #sendDirectly: Send = (text, parameters) =>
    this.#tables.driver.direct.query(text, parameters, this.#tables.upkeep);
  #unsent: Set<string> | "all" | undefined;
  #sending: Promise<void> | undefined;
  #nudge: { timer: NodeJS.Timeout; delayMs: number } | undefined;
  readonly #nudgedTypes = new Set<string>();

  constructor(tables: Tables, notifications: boolean, wake: Wake) {
    this.#tables = tables;
    this.#wake = wake;
    this.#notifies = notifications && tables.driver.kind !== "pglite";
  }

  afterCommit(transaction: SqlTransaction, events: readonly { type: string }[]): void {
    const types = [...new Set(events.map(({ type }) => type))];
    let notified = false;
    // On a quiet node this spares other processes a round trip's wait.
    transaction.behindCommit((send) => {
      notified = this.#sending === undefined;
      if (notified) detached(() => this.#notify(types, send));
    });
    transaction.afterCommit(() => {
      if (transaction.joined) this.#startNudging(types);
      else if (notified) this.#wake(types);
      else this.announce(types);
    });
  }

  announce(types: readonly string[] = []): void {
    detached(() => {
      this.#notify(types, this.#sendDirectly);
      this.#wake(types);
    });
  }

  /** Returns the function that stops listening. */
  listen(): () => Promise<void> {
    if (!this.#notifies) return async () => {};
    return this.#tables.driver.listen(CHANNEL, (payload) => {
      // Names hold no control characters.
      const [sender, schema, ...types] = payload.split("\n");
      if (sender !== this.#sender && schema === this.#tables.schema) this.#wake(types);
    });
  }

  /** Sends what is owed, so that the pool can be closed. */
  async flush(): Promise<void> {
    clearTimeout(this.#nudge?.timer);
    if (this.#nudge) this.announce([...this.#nudgedTypes]);
    this.#nudge = undefined;
    await this.#sending;
  }

  #notify(types: readonly string[], send: Send): void {
    if (!this.#notifies) return;
    const unsent = this.#unsent ?? new Set();
    this.#unsent = unsent === "all" || types.length === 0 ? "all" : new Set([...unsent, ...types]);
    this.#sending ??= this.#send(send);
  }

  /** The first goes at once; whatever follows it closely shares the next. */
  async #send(sendFirst: Send): Promise<void> {
    for (let send = sendFirst; this.#unsent; send = this.#sendDirectly) {
      const named = this.#unsent === "all" || this.#unsent.size > MAX_TYPES_NAMED ? [] : this.#unsent;
      const payload = [this.#sender, this.#tables.schema, ...named].join("\n");
      this.#unsent = undefined;
      const sent = send(`select pg_notify('${CHANNEL}', $1::text)::text`, [payload]);
      await Promise.allSettled([sent, pause(NOTIFY_GAP_MS)]);
    }
    this.#sending = undefined;
  }

  /** The commit of a user's own transaction cannot be seen, so this guesses: soon, then at doubling intervals. */
  #startNudging(types: readonly string[]): void {
    for (const type of types) this.#nudgedTypes.add(type);
    if (this.#nudge?.delayMs !== FIRST_NUDGE_MS) this.#nudgeIn(FIRST_NUDGE_MS);
  }

  #nudgeIn(delayMs: number): void {
    clearTimeout(this.#nudge?.timer);
    const timer = setTimeout(() => {
      this.announce([...this.#nudgedTypes]);
      if (delayMs < LAST_NUDGE_MS) return this.#nudgeIn(delayMs * 2);
      this.#nudge = undefined;
      this.#nudgedTypes.clear();
    }, delayMs);
    this.#nudge = { timer: timer.unref(), delayMs };
  }
}

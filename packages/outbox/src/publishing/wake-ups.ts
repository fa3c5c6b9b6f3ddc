import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Send, SqlTransaction } from "@vicander/postgres/internal";
import { detached } from "@vicander/runtime";
import type { Tables } from "../storage/tables.js";
import { COMMITS_CHANNEL, type Commit, CommitFeed, linesOf, typesOf } from "./commit-feed.js";

/** Event types that have new work. None means that anything may have changed. */
export type Wake = (types: readonly string[]) => void;

const CHANNEL = "vicander_outbox";
const NOTIFY = `select pg_notify('${CHANNEL}', $1::text)::text,
  case when $2::text <> '' then pg_notify('${COMMITS_CHANNEL}', $2::text)::text end as told`;
const NOTIFY_GAP_MS = 5;
/** A payload holds 8,000 bytes, and a type up to 800. */
const MAX_TYPES_NAMED = 8;
const FIRST_NUDGE_MS = 2;
const LAST_NUDGE_MS = 512;

/** Tells workers, here and in other processes, that there is work. Polling makes up for any wake-up that is lost. */
export class WakeUps {
  readonly #sender = randomUUID();
  readonly feed: CommitFeed;
  readonly #tables: Tables;
  readonly #wake: Wake;
  readonly #notifies: boolean;
  readonly #sendDirectly: Send = (text, parameters) =>
    this.#tables.driver.direct.query(text, parameters, this.#tables.upkeep);
  #unsent: Set<string> | "all" | undefined;
  #unsentCommits: Commit[] = [];
  #sending: Promise<void> | undefined;
  #nudge: { timer: NodeJS.Timeout; delayMs: number } | undefined;
  #nudged: { readonly commit: Commit; readonly until: number }[] = [];

  constructor(tables: Tables, notifications: boolean, wake: Wake) {
    this.#tables = tables;
    this.#wake = wake;
    this.#notifies = notifications && tables.driver.kind !== "pglite";
    this.feed = new CommitFeed(tables, this.#sender, this.#notifies);
  }

  afterCommit(transaction: SqlTransaction, events: readonly Commit[]): void {
    let notified = false;
    // On a quiet node this spares other processes a round trip's wait.
    transaction.behindCommit((send) => {
      notified = this.#sending === undefined;
      if (notified) detached(() => this.#notify(events, send));
    });
    transaction.afterCommit(() => {
      if (transaction.joined) this.#startNudging(events);
      else if (notified) this.#tellHere(events);
      else this.announce(events);
    });
  }

  /** With no events, it says that any handler may have work. */
  announce(events: readonly Commit[] = []): void {
    detached(() => {
      this.#notify(events, this.#sendDirectly);
      this.#tellHere(events);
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
    if (this.#nudged.length > 0) this.announce(this.#nudged.splice(0).map(({ commit }) => commit));
    this.#nudge = undefined;
    await this.#sending;
  }

  #tellHere(events: readonly Commit[]): void {
    this.#wake(typesOf(events));
    this.feed.note(events);
  }

  #notify(events: readonly Commit[], send: Send): void {
    if (!this.#notifies) return;
    const types = typesOf(events);
    for (const event of events) if (event.id) this.#unsentCommits.push(event);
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
      const commits = this.#unsentCommits.splice(0);
      const told = commits.length > 0 ? [this.#sender, this.#tables.schema, ...linesOf(commits)].join("\n") : "";
      const sent = send(NOTIFY, [payload, told]);
      await Promise.allSettled([sent, pause(NOTIFY_GAP_MS)]);
    }
    this.#sending = undefined;
  }

  /** The commit of a user's own transaction cannot be seen, so this guesses: soon, then at doubling intervals. */
  #startNudging(events: readonly Commit[]): void {
    const until = performance.now() + 2 * LAST_NUDGE_MS;
    for (const { type, id } of events) this.#nudged.push({ commit: { type, ...(id && { id }) }, until });
    if (this.#nudge?.delayMs !== FIRST_NUDGE_MS) this.#nudgeIn(FIRST_NUDGE_MS);
  }

  #nudgeIn(delayMs: number): void {
    clearTimeout(this.#nudge?.timer);
    const timer = setTimeout(() => {
      if (this.#nudged.length > 0) this.announce(this.#nudged.map(({ commit }) => commit));
      this.#nudged = this.#nudged.filter(({ until }) => until > performance.now());
      if (delayMs < LAST_NUDGE_MS) return this.#nudgeIn(delayMs * 2);
      this.#nudge = undefined;
      this.#nudged = [];
    }, delayMs);
    this.#nudge = { timer: timer.unref(), delayMs };
  }
}

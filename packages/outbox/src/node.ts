import { type HandlerStatus, InfrastructureError } from "@vicander/core";
import { type DeliveryEngine, definitionError, type Host, type StoredEvent } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import type { SqlSession, SqlTransaction } from "@vicander/postgres/internal";
import type { Settings } from "./config.js";
import { Lifecycle } from "./delivery/lifecycle.js";
import { Worker } from "./delivery/worker.js";
import { WorkerContext } from "./delivery/worker-context.js";
import { eraseTenant } from "./erasure/erase.js";
import { History } from "./history.js";
import { caughtUp } from "./operations/caught-up.js";
import { type Asker, readStatus } from "./operations/status.js";
import { WakeUps } from "./publishing/wake-ups.js";
import { Registration } from "./registry/registration.js";
import { claimKey } from "./storage/inbox-keys.js";
import type { Tables } from "./storage/tables.js";
import { StoredTimers } from "./time/stored-timers.js";

/** The SQL that stores the events in a parameter, which holds them as JSON. */
export const appendSql = ({ fn }: Tables, parameter: number): string => `${fn("append")}($${parameter}::text::json)`;

function explainRepeat(cause: unknown): never {
  if (!(cause instanceof InfrastructureError) || cause.details.constraint !== "domain_events_id_key") throw cause;
  const message = "An event with this id is already stored. Skip it, or create it with another id.";
  throw new InfrastructureError("already_published", message, { cause, details: cause.details });
}

/** The outbox at work for one host: an app, or the handlers of an outbox used alone. */
export class OutboxNode implements DeliveryEngine<Database> {
  readonly wakeUps: WakeUps;
  readonly timers: StoredTimers;
  readonly hearsOthers: boolean;
  readonly #registration: Registration;
  readonly #lifecycle: Lifecycle;

  constructor(
    readonly host: Host<Database>,
    readonly tables: Tables,
    settings: Settings,
  ) {
    const registration = new Registration(tables, host);
    const worker = new Worker(new WorkerContext(host, tables, settings), registration, (events) =>
      this.wakeUps.announce(events),
    );
    this.wakeUps = new WakeUps(tables, settings.notifications, (types) => worker.wake(types));
    this.timers = new StoredTimers(host, tables, settings, this.wakeUps);
    // No other process can open an embedded database.
    this.hearsOthers = settings.notifications || tables.driver.kind === "pglite";
    this.#registration = registration;
    this.#lifecycle = new Lifecycle(
      { node: this, host, tables, settings, registration, wakeUps: this.wakeUps },
      worker,
    );
  }

  get started(): boolean {
    return this.#lifecycle.started;
  }

  get asker(): Asker {
    return { handlers: this.host.handlers.retryable, delivering: this.#lifecycle.delivering };
  }

  prepare(joined?: SqlTransaction): Promise<void> | undefined {
    if (this.#registration.done) return undefined;
    return joined ? this.#registration.within(joined) : this.#registration.handlers().then(() => {});
  }

  async append(transaction: SqlTransaction, events: readonly StoredEvent[]): Promise<void> {
    const text = `select ${appendSql(this.tables, 1)} as appended, ${this.tables.driver.markSql} as mark`;
    const [row] = await transaction.query<{ mark: string }>(text, [JSON.stringify(events)]).catch(explainRepeat);
    transaction.mark = row?.mark;
    this.wakeUps.afterCommit(transaction, events);
  }

  claim(transaction: SqlTransaction, key: Parameters<DeliveryEngine["claim"]>[1]): Promise<boolean> {
    return claimKey(this.tables, this.host, transaction, key);
  }

  start(): Promise<void> {
    return this.#lifecycle.start();
  }

  drain(deadline?: AbortSignal): Promise<void> {
    return this.#lifecycle.drain(deadline);
  }

  stop({ timeoutMs }: { timeoutMs?: number } = {}): Promise<void> {
    return this.#lifecycle.stop(timeoutMs);
  }

  async status(session?: SqlSession): Promise<readonly HandlerStatus[]> {
    const handlers = await readStatus(this.tables, this.asker, session);
    // Health's report has one shape on every store.
    return handlers.map(({ retrying: _retrying, failing: _failing, ...status }) => status);
  }

  caughtUp(handler: string, signal: AbortSignal, aggregateIds?: readonly string[]): Promise<boolean> {
    return caughtUp(this.tables, handler, signal, aggregateIds);
  }

  watch(listener: Parameters<DeliveryEngine["watch"]>[0]): () => void {
    return this.wakeUps.feed.watch(listener);
  }

  eraseTenant(...given: Parameters<DeliveryEngine["eraseTenant"]>): ReturnType<DeliveryEngine["eraseTenant"]> {
    return eraseTenant(this.tables, ...given);
  }

  /** Registers the handlers if need be, so it must not be called inside a transaction. */
  async history(name: string): Promise<History> {
    const handler = (await this.#registration.handlers()).find(({ definition }) => definition.name === name);
    if (handler) return new History(this.tables, handler);
    throw definitionError(`"${name}" is not one of this app's retryable handlers.`);
  }
}

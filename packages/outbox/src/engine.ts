import type { HandlerStatus } from "@vicander/core";
import { checkOptions, definitionError, type Host, option, type StoredEvent } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import type { Driver, OutboxEngine, SqlSession, SqlTransaction } from "@vicander/postgres/internal";
import { createHost } from "@vicander/runtime";
import type { Settings } from "./config.js";
import { Lifecycle } from "./delivery/lifecycle.js";
import { caughtUp } from "./operations/caught-up.js";
import { readStatus } from "./operations/status.js";
import { appendExpressions, appendParameter, appendStatement } from "./publishing/append.js";
import { WakeUps } from "./publishing/wake-ups.js";
import { Registration } from "./registry/registration.js";
import { Tables } from "./storage/tables.js";

type OwnParts = Omit<Parameters<typeof createHost<Database>>[0], "transactor" | "store" | "deliveryFor">;

/** The outbox as the store and the app see it. */
export class Engine implements OutboxEngine {
  readonly schema: string;
  readonly tables: Tables;
  readonly wakeUps: WakeUps;
  readonly #appendStatement: string;
  #host: Host<Database> | undefined;
  #registration: Registration | undefined;
  #lifecycle: Lifecycle | undefined;

  constructor(
    readonly driver: Driver,
    readonly settings: Settings,
  ) {
    this.schema = settings.schema;
    this.tables = new Tables(driver, settings.schema);
    this.wakeUps = new WakeUps(this.tables, settings.notifications, (types) => this.#lifecycle?.worker.wake(types));
    this.#appendStatement = appendStatement(this.tables);
  }

  /** The app that it serves, if it has one yet. */
  get attachedHost(): Host<Database> | undefined {
    return this.#host;
  }

  /** Asking for it before an app has attached means that the outbox is used alone. */
  get host(): Host<Database> {
    return this.#host ?? this.standAlone({});
  }

  get registration(): Registration {
    this.#registration ??= new Registration(this.tables, this.host.handlers.retryable, this.host.telemetry.logger);
    return this.#registration;
  }

  standAlone(parts: OwnParts): Host<Database> {
    return createHost({
      ...parts,
      transactor: this.driver,
      store: undefined,
      deliveryFor: (host) => this.deliveryFor(host),
    });
  }

  deliveryFor(host: Host<Database>): this {
    if (this.#host) {
      throw definitionError(
        "This outbox already serves an app, or is used alone. Give each app its own createOutbox({ db }), and pass handlers, adapters and the logger to createApp().",
      );
    }
    this.#host = host;
    return this;
  }

  prepare(joined?: SqlTransaction): Promise<void> | undefined {
    const { registration } = this;
    if (registration.done) return undefined;
    return joined ? registration.within(joined) : registration.handlers().then(() => {});
  }

  appendExpressions(gate: string, parameter: number): string {
    return appendExpressions(this.tables, gate, parameter);
  }

  appendParameter(events: readonly StoredEvent[]): string {
    return appendParameter(events);
  }

  appended(transaction: SqlTransaction, events: readonly StoredEvent[]): void {
    this.wakeUps.afterCommit(transaction, [...new Set(events.map(({ type }) => type))]);
  }

  async append(transaction: SqlTransaction, events: readonly StoredEvent[]): Promise<void> {
    await transaction.query(this.#appendStatement, [appendParameter(events)]);
    this.appended(transaction, events);
  }

  start(): Promise<void> {
    return this.#running.start();
  }

  drain(): Promise<void> {
    return this.#running.drain();
  }

  async stop(options: { timeoutMs?: number } = {}): Promise<void> {
    checkOptions("stop()", options, { timeoutMs: option.integer(0) });
    if (this.#host) await this.#running.stop(options.timeoutMs);
  }

  async status(session?: SqlSession): Promise<readonly HandlerStatus[]> {
    return readStatus(this.tables, this.#host?.handlers.retryable ?? [], session);
  }

  caughtUp(handler: string, signal: AbortSignal): Promise<boolean> {
    return caughtUp(this.tables, handler, signal);
  }

  get #running(): Lifecycle {
    this.#lifecycle ??= new Lifecycle(this);
    return this.#lifecycle;
  }
}

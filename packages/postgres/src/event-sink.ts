import type { DeliveryEngine, Host, StoredEvent } from "@vicander/core/internal";
import type { Database, Driver, SqlTransaction } from "./driver/driver.js";

/** What the store needs of an outbox to write an aggregate and its events in one statement. */
export interface OutboxEngine {
  deliveryFor(host: Host<Database>): DeliveryEngine<Database>;
  readonly driver: Driver;
  /** The schema of the framework's own tables. */
  readonly schema: string;
  /**
   * Common table expressions, joined by commas, that store events once the earlier expression named `gate` has
   * returned its one row, and nothing if it returns none. They read one parameter, number `parameter`.
   */
  appendExpressions(gate: string, parameter: number): string;
  /** That parameter's value. */
  appendParameter(events: readonly StoredEvent[]): string;
  /** Called after such a statement stored the events, to arrange the wake-up. */
  appended(transaction: SqlTransaction, events: readonly StoredEvent[]): void;
}

/** An outbox, as `postgresStore()` takes it. */
export interface EventSink {
  readonly "~engine": OutboxEngine;
}

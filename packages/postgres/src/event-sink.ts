import type { DeliveryEngine, Host, StoredEvent } from "@vicander/core/internal";
import type { Database, SqlTransaction } from "./driver/driver.js";

/** What the store needs of an outbox to write an aggregate and its events in one statement. */
export interface OutboxEngine {
  /** The schema of the framework's own tables. */
  readonly schema: string;
  deliveryFor(host: Host<Database>): DeliveryEngine<Database>;
  /** An expression that stores the events which the parameter of this number holds as JSON. */
  appendSql(parameter: number): string;
  /** Called after it has stored them, to arrange the wake-up. */
  appended(transaction: SqlTransaction, events: readonly StoredEvent[]): void;
}

/** An outbox, as `postgresStore()` takes it. */
export interface EventSink {
  readonly "~engine": OutboxEngine;
}

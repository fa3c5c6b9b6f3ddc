import type { DeliveryEngine } from "./delivery.js";
import type { Host } from "./extension.js";
import type { Storage } from "./storage.js";
import type { Transactor } from "./transactions.js";

/** Where an app keeps its data. `Provides` names the aggregates and projections it holds. */
export interface Store<Tx, Provides extends string> {
  readonly "~engine": StoreEngine<Tx>;
  readonly "~tx": (tx: Tx) => Tx;
  readonly "~provides": Provides;
}

export interface StoreEngine<Tx = unknown> extends Storage<Tx> {
  readonly transactor: Transactor<Tx>;
  /** Makes what delivers to this host's handlers. A store with no outbox has none, and one with it serves one host. */
  readonly deliveryFor: ((host: Host<Tx>) => DeliveryEngine<Tx>) | undefined;
}

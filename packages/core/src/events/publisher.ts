import { dependency } from "../ports/dependency.js";
import type { Dependency } from "../ports/extension.js";
import type { DomainEvent } from "./domain-event.js";

export interface Publisher {
  /** Publishes in the running transaction. With none, it rejects with `no_transaction`. */
  publish(...events: readonly DomainEvent[]): Promise<void>;
}

/**
 * Lets a command or handler publish events that belong to no saved aggregate.
 *
 * @example uses: { events: Events }, execute: (_, { events }) => events.publish(Imported.create(data, source))
 */
export const Events: Dependency<never, Publisher, "A query cannot publish events"> = /* @__PURE__ */ dependency({
  bind: (scope): Publisher => ({ publish: (...events) => scope.publish(events) }),
});

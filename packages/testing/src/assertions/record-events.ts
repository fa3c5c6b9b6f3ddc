import { type AnyEventType, type DomainEvent, type Handler, handler } from "@vicander/core";
import { dependency, type Transaction } from "@vicander/core/internal";

export interface EventRecorder extends Handler<never> {
  /** The recorded events whose transaction has committed, in commit order. */
  readonly events: readonly DomainEvent[];
  /** Forgets what was recorded, such as the events of a test's set-up. */
  clear(): void;
}

const CurrentTransaction = dependency<never, Transaction | undefined, never>({ bind: (scope) => scope.transaction });
let recorders = 0;

/**
 * A handler that remembers the events of these types that an app commits, on any store. It needs no `drain()`.
 *
 * @example
 * const published = recordEvents([ItemAdded]);
 * const app = createApp({ store, handlers: [published] });
 */
export function recordEvents(types: readonly AnyEventType[]): EventRecorder {
  const events: DomainEvent[] = [];
  // A `sync` handler's name is never stored, and need only differ from the others'.
  const recording = handler(`testing.recordEvents.${++recorders}`, {
    on: types,
    mode: "sync",
    uses: { transaction: CurrentTransaction },
    handle: (event, { transaction }) => transaction?.afterCommit(() => events.push(event)),
  });
  return Object.freeze({
    ...recording,
    get events() {
      return [...events];
    },
    clear: () => void events.splice(0),
  });
}

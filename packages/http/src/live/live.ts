import type { AnyEventType, EventOf, Fields, Values } from "@vicander/core";

/**
 * Lists a query as live, like `{ use, live }`, and gives `when` the types of its event and input.
 *
 * @example queries: [live(OpenItems, { on: ListEvents, when: (event, input) => event.aggregateId === input.listId })]
 */
export function live<Q extends { readonly kind: "query"; readonly input: Fields }, E extends AnyEventType>(
  use: Q,
  options: { readonly on: readonly E[]; when?(event: EventOf<E>, input: Values<Q["input"]>): boolean },
): { readonly use: Q; readonly live: { readonly on: readonly E[] } } {
  return { use, live: options };
}

import type { Outbox } from "@vicander/outbox";

/** What this process's code says of names that the database holds. Another process may know others. */
export interface Declared {
  /** Whether the outbox serves an app, or is used alone. */
  readonly inApp: boolean;
  /** The newest version of an event type, or `undefined` for one that it lacks. */
  versionOf(type: string): number | undefined;
  isRelayOrInbox(handler: string): boolean;
  /** Whether each instance of a saga belongs to a tenant. */
  hasTenants(saga: string): boolean;
}

export function declaredBy({ "~host": { store, handlers, companions } }: Outbox): Declared {
  return {
    inApp: store !== undefined,
    versionOf: (type) => handlers.eventTypes.get(type)?.version,
    isRelayOrInbox: (handler) => companions.has(handler),
    hasTenants: (saga) => store?.definitions.some(({ name, tenant }) => name === saga && tenant) ?? false,
  };
}

import type { Outbox } from "@vicander/outbox";

/** All that pages may ask of the outbox. */
export type OutboxView = Pick<Outbox, "activity" | "events" | "deadLetters" | "rejections" | "replay" | "discard"> & {
  stats(): ReturnType<Outbox["stats"]>;
  inspect(eventId: string): ReturnType<Outbox["inspect"]>;
};

/** Narrows every call here, so that no page can forget to. */
export function tenantView(outbox: Outbox, tenant: string | undefined): OutboxView {
  if (tenant === undefined) return outbox;
  return {
    stats: () => outbox.stats({ tenant }),
    // Workers do not count by tenant.
    activity: async () => [],
    events: (filter) => outbox.events({ ...filter, tenant }),
    inspect: (eventId) => outbox.inspect(eventId, { tenant }),
    deadLetters: (filter) => outbox.deadLetters({ ...filter, tenant }),
    rejections: (filter) => outbox.rejections({ ...filter, tenant }),
    replay: (selection) => outbox.replay({ ...selection, tenant }),
    discard: (selection) => outbox.discard({ ...selection, tenant }),
  };
}

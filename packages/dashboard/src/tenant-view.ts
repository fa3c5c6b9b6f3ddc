import type { Outbox, SagaOperations } from "@vicander/outbox";

/** All that pages may ask of the outbox. */
export type OutboxView = Pick<
  Outbox,
  | "activity"
  | "events"
  | "deadLetters"
  | "rejections"
  | "replay"
  | "discard"
  | "pause"
  | "resume"
  | "timers"
  | "cancelTimer"
  | "schedules"
> & {
  stats(options: { estimate: boolean }): ReturnType<Outbox["stats"]>;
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
    timers: (filter) => outbox.timers({ ...filter, tenant }),
    cancelTimer: (selection) => outbox.cancelTimer({ ...selection, tenant }),
    // A pause is for every tenant, so its action refuses a visitor who is confined to one.
    pause: outbox.pause,
    resume: outbox.resume,
    // They are no tenant's.
    schedules: async () => [],
  };
}

/** The same for the sagas of the app that the outbox serves. A page may name a tenant only if the visitor has none. */
export function sagaViews(outbox: Outbox, tenant: string | undefined, timeoutMs: number): SagaOperations[] {
  const deadline = performance.now() + timeoutMs;
  const narrowed = <Request extends { tenant?: string | undefined }>(request?: Request) => ({
    ...request,
    tenant: tenant ?? request?.tenant,
    signal: AbortSignal.timeout(Math.max(0, Math.ceil(deadline - performance.now()))),
  });
  return outbox["~host"].sagas.map((saga) => ({
    name: saga.name,
    diagram: saga.diagram,
    stats: (request) => saga.stats(narrowed(request)),
    list: (filter) => saga.list(narrowed(filter)),
    inspect: (key, request) => saga.inspect(key, narrowed(request)),
    retry: (key, action) => saga.retry(key, narrowed(action)),
    skip: (key, action) => saga.skip(key, narrowed(action)),
    abort: (key, action) => saga.abort(key, narrowed(action)),
    dismiss: (key, action) => saga.dismiss(key, narrowed(action)),
  }));
}

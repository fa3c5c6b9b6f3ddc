import { BusinessError, InfrastructureError } from "@vicander/core";
import type { DeliveryEngine, Host, StoredEvent } from "@vicander/core/internal";
import { detached, untilAborted } from "@vicander/runtime";
import { Alarm } from "./alarm.js";
import { Table } from "./table.js";
import { own } from "./transaction.js";
import { Worker } from "./worker.js";

const DEFAULT_STOP_TIMEOUT_MS = 10_000;

/** Stands in for the outbox. */
export function memoryDelivery(host: Host<undefined>): DeliveryEngine<undefined> {
  const workers = host.handlers.retryable.map((handler) => new Worker(host, handler));
  const ids = new Table<true>("event ids");
  const keys = new Table<{ tenant: string | undefined; expiresAt: number }>("inbox keys");
  let stops = 0;
  const tenantOf = ({ aggregateType, context }: StoredEvent) =>
    host.store?.definitions.some(({ name, tenant }) => tenant && name === aggregateType) ? context.tenant : undefined;
  const listeners = new Set<Parameters<DeliveryEngine["watch"]>[0]>();
  const byType = new Map<string, readonly Worker[]>();
  const workersOf = (type: string) => {
    const found =
      byType.get(type) ??
      workers.filter(({ handler }) => handler.everyType || handler.on.some((on) => on.type === type));
    byType.set(type, found);
    return found;
  };
  const publish = (events: readonly StoredEvent[]) => {
    const given = new Set<Worker>();
    for (const event of events) {
      const tenant = tenantOf(event);
      for (const worker of workersOf(event.type)) {
        worker.backlog.add(event, tenant);
        given.add(worker);
      }
    }
    for (const worker of given) worker.wake();
    for (const listener of listeners)
      detached(() => listener.committed(events.filter(({ type }) => listener.wants(type))));
  };
  const alarm = new Alarm(host, workers, publish);

  return {
    timers: alarm.storage(),

    prepare: () => undefined,

    async append(transaction, events) {
      for (const { id } of events) {
        if (await own(transaction).lock(ids, id)) {
          const message = "An event with this id is already stored. Skip it, or create it with another id.";
          own(transaction).fail(new InfrastructureError("already_published", message));
        }
        own(transaction).put(ids, id, true);
      }
      transaction.afterCommit(() => publish(events));
    },

    async claim(transaction, { hash, tenant, keepMs = Number.POSITIVE_INFINITY }) {
      const known = await own(transaction).lock(keys, hash);
      if (known && known.expiresAt > host.clock.now()) return false;
      own(transaction).put(keys, hash, { tenant, expiresAt: host.clock.now() + keepMs });
      return true;
    },

    async start() {
      for (const worker of workers) worker.start();
      alarm.start();
    },

    // Handlers take turns, so that a test goes the same way at each run.
    async drain(deadline) {
      const stopsBefore = stops;
      for (let idle = false; !idle; ) {
        idle = stops !== stopsBefore || deadline?.aborted || !alarm.fire();
        for (const worker of workers) {
          const running = stops === stopsBefore && !deadline?.aborted ? worker.step() : undefined;
          if (!running) continue;
          idle = false;
          await untilAborted(running, deadline).catch(() => worker.giveUp());
        }
      }
    },

    async stop({ timeoutMs = DEFAULT_STOP_TIMEOUT_MS } = {}) {
      stops += 1;
      alarm.stop();
      await Promise.all(workers.map((worker) => worker.stop(timeoutMs)));
    },

    async eraseTenant(tenant, { dropUnfinished }) {
      const count = workers.reduce((total, { backlog }) => total + backlog.ofTenant(tenant).length, 0);
      if (count > 0 && !dropUnfinished) {
        const message = `Handlers have yet to finish ${count} of the tenant's deliveries. Drain them, or set dropUnfinished`;
        throw new BusinessError("deliveries_unfinished", message, { details: { count } });
      }
      const timers = await alarm.timers.eraseTenant(tenant);
      await Promise.all(workers.map((worker) => worker.drop(worker.backlog.ofTenant(tenant))));
      await host.transactor.begin({}, async (transaction) => {
        for (const [hash, key] of keys.entries(transaction))
          if (key.tenant === tenant && (await own(transaction).lock(keys, hash)))
            own(transaction).put(keys, hash, undefined);
      });
      // No event is kept once it has been handled.
      return { events: 0, timers, deliveries: count, unattributedResults: 0 };
    },

    status: async () =>
      workers.map(({ backlog, handler }) => ({
        ...backlog.status(),
        ...(host.companions.get(handler.name)?.cutOff && { cutOff: true }),
      })),

    hearsOthers: true,

    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    async caughtUp(name, signal, aggregateIds) {
      const worker = workers.find(({ handler }) => handler.name === name);
      return worker?.backlog.caughtUp(signal, aggregateIds) ?? true;
    },
  };
}

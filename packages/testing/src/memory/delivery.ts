import { type DeliveryEngine, definitionError } from "@vicander/core/internal";
import { Backlog } from "./backlog.js";
import { Worker } from "./worker.js";

const DEFAULT_STOP_TIMEOUT_MS = 10_000;

/** Stands in for the outbox. */
export function memoryDelivery(): DeliveryEngine<undefined> {
  let attached: Worker[] | undefined;
  let stops = 0;
  const workers = () => attached ?? [];
  const backlogs = () => workers().map(({ subscriber }) => subscriber.backlog);

  return {
    attach(host) {
      if (attached) throw definitionError("This memory store already belongs to an app. Make one for each app.");
      attached = host.handlers.retryable.map((handler) => new Worker({ host, handler, backlog: new Backlog(handler) }));
    },

    prepare: () => undefined,

    async append(transaction, events) {
      transaction.afterCommit(() => {
        for (const worker of workers()) {
          for (const event of events) worker.subscriber.backlog.add(event);
          worker.wake();
        }
      });
    },

    async start() {
      for (const worker of workers()) worker.start();
    },

    // Handlers take turns, so that a test goes the same way at each run.
    async drain() {
      const stopsBefore = stops;
      for (let idle = false; !idle; ) {
        idle = true;
        for (const worker of workers()) {
          const running = stops === stopsBefore ? worker.step() : undefined;
          if (!running) continue;
          idle = false;
          await running;
        }
      }
    },

    async stop({ timeoutMs = DEFAULT_STOP_TIMEOUT_MS } = {}) {
      stops += 1;
      await Promise.all(workers().map((worker) => worker.stop(timeoutMs)));
    },

    status: async () => backlogs().map((backlog) => backlog.status()),

    async caughtUp(name, signal) {
      const worker = workers().find(({ subscriber }) => subscriber.handler.name === name);
      return worker?.subscriber.backlog.caughtUp(signal) ?? true;
    },
  };
}

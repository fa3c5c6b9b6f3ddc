import { definitionError, type Host } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import { controlsOf, createHost } from "@vicander/runtime";
import { type OutboxConfig, STANDALONE_OPTIONS, settingsOf } from "./config.js";
import { erase } from "./erasure/erase.js";
import { Listeners } from "./listeners.js";
import { appendSql, OutboxNode } from "./node.js";
import { readActivity } from "./operations/activity.js";
import { browseEvents } from "./operations/browse.js";
import { listFailures } from "./operations/failures.js";
import { inspectEvent } from "./operations/inspect.js";
import { setPaused } from "./operations/pausing.js";
import { prune } from "./operations/prune.js";
import type { TenantFilter } from "./operations/requests.js";
import { resolve } from "./operations/resolving.js";
import { readStats, type StatsOptions } from "./operations/stats.js";
import { cancelTimer, listSchedules, listTimers } from "./operations/timers.js";
import type { Affected, Outbox } from "./outbox.js";
import { publish, schedulerIn } from "./publishing/joining.js";
import { retire } from "./registry/retire.js";
import { installFunctions } from "./schema/install.js";
import { Tables } from "./storage/tables.js";

/**
 * Makes an outbox, for `postgresStore()` or to use alone. It connects to nothing until it is used.
 *
 * @example
 * const outbox = createOutbox({ db, handlers: [SendReceipt] });
 * await outbox.start();
 * await db.transaction(async (tx) => {
 *   await tx.insert(orders).values(order);
 *   await outbox.publish(tx, [OrderPlaced.create({ total }, { aggregateType: "Order", aggregateId: order.id })]);
 * });
 */
export function createOutbox<Ports extends string = never>(config: OutboxConfig<Ports>): Outbox {
  const driver = driverOf(config?.db);
  const settings = settingsOf(config);
  const tables = new Tables(driver, settings.schema, settings.leaseMs);
  const listeners = new Listeners();

  // The outbox works alone until an app takes it over, which only an idle one with no parts of its own allows.
  let node: OutboxNode;
  const serve = (host: Host<Database>) => {
    node = new OutboxNode(host, tables, settings);
    listeners.follow(host.telemetry);
    return node;
  };
  const alone = createHost({ ...config, transactor: driver, store: undefined, deliveryFor: serve });
  const hasOwnParts = STANDALONE_OPTIONS.some((option) => config[option] !== undefined);
  function deliveryFor(host: Host<Database>): OutboxNode {
    if (node.host === alone && !hasOwnParts && !node.started) return serve(host);
    throw definitionError(
      "This outbox already serves an app, or is used alone. Give each app its own createOutbox({ db }), and pass handlers, adapters and the logger to createApp().",
    );
  }

  let installed = false;
  /** These take their own connection, which a transaction that waits for them might never give up. */
  async function operate<T>(method: string, work: () => Promise<T>): Promise<T> {
    node.host.refuseReentry(`outbox.${method}()`, "Call it before or after, or set transaction: false.");
    if (!installed) await installFunctions(tables.direct(), tables.schema);
    installed = true;
    return work();
  }

  /** For changes that may let work go on. */
  async function unblock(method: string, work: () => Promise<number>): Promise<Affected> {
    const count = await operate(method, work);
    if (count > 0) node.wakeUps.announce();
    return { count };
  }

  const controls = controlsOf("outbox", () => node.host);
  return Object.freeze<Outbox>({
    "~engine": {
      schema: tables.schema,
      deliveryFor,
      appendSql: (parameter) => appendSql(tables, parameter),
      appended: (transaction, events) => node.wakeUps.afterCommit(transaction, events),
    },
    get "~host"() {
      return node.host;
    },
    "~within": (timeoutMs, work) => tables.callersLimits.run({ until: performance.now() + timeoutMs }, work),
    ...controls,
    publish: (tx, events, options = {}) => publish(node.host, tx, events, options),
    scheduler: (tx, options = {}) => schedulerIn(node.host, tx, options),
    on: (name, listener) => listeners.on(name, listener),
    stats: (options: StatsOptions = {}) => operate("stats", () => readStats(tables, node.asker, options)),
    activity: (options = {}) => operate("activity", () => readActivity(tables, options)),
    events: (filter = {}) => operate("events", () => browseEvents(tables, filter)),
    inspect: (id: string, filter?: TenantFilter) =>
      // As in `ids.map(outbox.inspect)`, which passes an index.
      operate("inspect", () =>
        inspectEvent(tables, node.host.handlers.eventTypes, id, typeof filter === "object" ? filter : {}),
      ),
    deadLetters: (filter = {}) => operate("deadLetters", () => listFailures(tables, "deadLetters", filter)),
    rejections: (filter = {}) => operate("rejections", () => listFailures(tables, "rejections", filter)),
    replay: (selection) => unblock("replay", () => resolve(tables, "replay", selection ?? {})),
    discard: (selection) => unblock("discard", () => resolve(tables, "discard", selection ?? {})),
    pause: async (options) => ({ count: await operate("pause", () => setPaused(tables, true, options)) }),
    resume: (options) => unblock("resume", () => setPaused(tables, false, options)),
    timers: (filter = {}) => operate("timers", () => listTimers(tables, filter)),
    cancelTimer: async (selection) => ({ count: await operate("cancelTimer", () => cancelTimer(tables, selection)) }),
    schedules: () => operate("schedules", () => listSchedules(tables)),
    prune: async (options) => ({ count: await operate("prune", () => prune(tables, options ?? {})) }),
    async erase(options) {
      const erased = await operate("erase", () => erase(tables, node.host, options));
      if (erased.deliveries > 0) node.wakeUps.announce();
      return erased;
    },
    retire: (options) => unblock("retire", () => retire(tables, options ?? {})),
    [Symbol.asyncDispose]: () => controls.stop(),
  });
}

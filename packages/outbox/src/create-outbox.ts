import { checkOptions, option } from "@vicander/core/internal";
import { checkFrameworkSchema, driverOf } from "@vicander/postgres/internal";
import { type OutboxConfig, STANDALONE_OPTIONS, settingsOf } from "./config.js";
import { Engine } from "./engine.js";
import { readActivity } from "./operations/activity.js";
import { browseEvents } from "./operations/browse.js";
import { listFailures } from "./operations/failures.js";
import { inspectEvent } from "./operations/inspect.js";
import { prune } from "./operations/prune.js";
import { resolve } from "./operations/resolving.js";
import { readStats } from "./operations/stats.js";
import type { Affected, Outbox } from "./outbox.js";
import { publish } from "./publishing/publish.js";
import { retire } from "./registry/retire.js";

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
  const engine = new Engine(driverOf(config?.db), settingsOf(config));
  const { tables } = engine;
  if (STANDALONE_OPTIONS.some((option) => config[option] !== undefined)) engine.standAlone(config);

  let schemaChecked = false;
  /** These take their own connection, which a transaction that waits for them might never give up. */
  async function operate<T>(method: string, work: () => Promise<T>): Promise<T> {
    engine.attachedHost?.refuseReentry(`outbox.${method}()`, "Call it before or after, or set transaction: false.");
    if (!schemaChecked) await checkFrameworkSchema(tables.driver.direct, tables.schema);
    schemaChecked = true;
    return work();
  }

  /** For changes that may let work go on. */
  async function unblock(method: string, work: () => Promise<number>): Promise<Affected> {
    const count = await operate(method, work);
    if (count > 0) engine.wakeUps.announce();
    return { count };
  }

  return Object.freeze<Outbox>({
    "~engine": engine,
    publish: (tx, events, options = {}) => publish(engine.host, tx, events, options),
    async start(options = {}) {
      checkOptions("start()", options, { deliver: option.flag });
      await (options.deliver === false ? engine.prepare() : engine.start());
    },
    drain: () => operate("drain", () => engine.drain()),
    stop: (options) => engine.stop(options),
    on: (name, listener) => engine.host.telemetry.on(name, listener),
    stats: () => operate("stats", async () => readStats(tables, await engine.status())),
    activity: (options = {}) => operate("activity", () => readActivity(tables, options)),
    events: (filter = {}) => operate("events", () => browseEvents(tables, filter)),
    inspect: (id) => operate("inspect", () => inspectEvent(tables, engine.attachedHost?.handlers.eventTypes, id)),
    deadLetters: (filter = {}) => operate("deadLetters", () => listFailures(tables, "deadLetters", filter)),
    rejections: (filter = {}) => operate("rejections", () => listFailures(tables, "rejections", filter)),
    replay: (selection) => unblock("replay", () => resolve(tables, "replay", selection ?? {})),
    discard: (selection) => unblock("discard", () => resolve(tables, "discard", selection ?? {})),
    prune: async (options) => ({ count: await operate("prune", () => prune(tables, options ?? {})) }),
    retire: (options) => unblock("retire", () => retire(tables, options ?? {})),
    [Symbol.asyncDispose]: () => engine.stop(),
  });
}

import { command, createApp, Events, handler, port, provide } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { POOL_SIZE, type Sale } from "../workload/backlog.js";
import { SaleMade, shopTotals, totals } from "../workload/sales.js";
import { NEXT_LAST } from "../workload/totals-sql.js";
import type { Call, Setup, System } from "./system.js";

export interface VicanderSetup extends Setup {
  /** `false` sets `transaction: false`. */
  readonly transaction?: false;
  /** Publishes with `outbox.publish()` in a drizzle transaction, rather than from a command. */
  readonly ownTransaction?: boolean;
  /** The tenant that its commands publish for. */
  readonly tenant?: string;
  /** Sales of shops from this id on fail every time. */
  readonly poisonedFrom?: string;
  /** Adds a second handler, which fails on every sale. */
  readonly failingNeighbour?: boolean;
}

export const Ledger = port("Ledger").of<(sale: Sale) => Promise<unknown>>();

export const ledger = provide(Ledger, (tx: Database) => {
  const [id, takings, last] = [sql.placeholder("shopId"), sql.placeholder("amount"), sql.placeholder("number")];
  const add = tx
    .insert(totals)
    .values({ id, sales: 1, takings, last })
    .onConflictDoUpdate({
      target: totals.id,
      set: { sales: sql`totals.sales + 1`, takings: sql`totals.takings + excluded.takings`, last: sql.raw(NEXT_LAST) },
    })
    .prepare("add_one");
  return (sale) => add.execute({ ...sale });
});

const Failing = handler("failing", {
  on: [SaleMade],
  mode: "retryable",
  handle() {
    throw new Error("This handler always fails");
  },
});

function measuredHandler(setup: VicanderSetup, call: Call) {
  const { effect, ordered, batch, concurrency, transaction = true, poisonedFrom } = setup;
  const healthy = (sale: Sale) => {
    if (poisonedFrom && sale.shopId >= poisonedFrom) throw new Error("This sale is poisoned");
    return sale;
  };
  const sizes = { ...(batch && { batch }), ...(concurrency && { concurrency }) };
  if (effect === "folded") {
    return shopTotals(sizes).on(SaleMade, ({ data }, row) =>
      row.increment({ sales: 1, takings: healthy(data).amount }),
    );
  }
  const delivery = { mode: "retryable", ordered, transaction, ...sizes } as const;
  if (effect === "call") return handler("measured", { ...delivery, on: [SaleMade], handle: ({ data }) => call(data) });
  return handler("measured", {
    ...delivery,
    on: [SaleMade],
    uses: { add: Ledger },
    handle: ({ data }, { add }) => add(healthy(data)),
  });
}

/** A backlog that has waited for its round draws a warning, and so does every failure that was arranged. */
const logger = { debug() {}, info() {}, warn() {}, error: console.error };

function open(url: string, setup: VicanderSetup, call: Call) {
  const db = drizzle(postgres(url, { max: POOL_SIZE }));
  const outbox = createOutbox({ db });
  const measured = measuredHandler(setup, call);
  const app = createApp({
    store: postgresStore(db, { tables: [totals], outbox }),
    handlers: setup.failingNeighbour ? [measured, Failing] : [measured],
    adapters: [ledger],
    logger,
  });
  const close = () => app.stop().then(() => db.$client.end());
  return { db, outbox, app, close, name: measured.name };
}

const eventOf = (sale: Sale) => SaleMade.create(sale, { aggregateType: "Shop", aggregateId: sale.shopId });

/** Straight into the table, since setting so many one by one would take minutes. */
function setDueTimers(db: Database, sales: readonly Sale[]): Promise<unknown> {
  return db.execute(sql`with timer as (insert into vicander.timers
      (stream, due_at, id, version, name, owner, key, type, aggregate_type, aggregate_id, payload, context, lineage)
    select hashtextextended(shop, hashtextextended('Shop', 0)), clock_timestamp(), gen_random_uuid(), 1,
      sha256((shop || key)::bytea), '', key, ${SaleMade.type}, 'Shop', shop, sale, '{}', '[]'
    from json_array_elements(${JSON.stringify(sales)}::text::json) sale,
      lateral (select sale ->> 'shopId' as shop, sale ->> 'number' as key) names returning stream
    ) insert into vicander.stream_locks select distinct stream from timer on conflict do nothing`);
}

/** Publishes sales that fail, and delivers until each shop's first has failed and the rest wait behind it. */
export async function holdSales(url: string, setup: VicanderSetup, sales: readonly Sale[]): Promise<void> {
  const { db, outbox, app, close } = open(url, setup, async () => {});
  await app.start({ deliver: false });
  await db.transaction((tx) => outbox.publish(tx, sales.map(eventOf)));
  await app.drain();
  await close();
}

export const vicander: System<VicanderSetup> = {
  async producer(url, setup) {
    const { db, outbox, app, close, name } = open(url, setup, async () => {});
    await app.start({ deliver: false });
    return {
      async publish(sales, beforeCommit) {
        if (setup.delayed) return void (await setDueTimers(db, sales));
        const events = sales.map(eventOf);
        if (setup.ownTransaction) return db.transaction((tx) => outbox.publish(tx, events).then(beforeCommit));
        const Publish = command("Publish", {
          description: "Publish the sales",
          input: {},
          uses: { publisher: Events },
          execute: (_, { publisher }) => publisher.publish(...events).then(beforeCommit),
        });
        await app.run(Publish, {}, { context: setup.tenant ? { tenant: setup.tenant } : {} });
      },
      async unfinished() {
        const status = (await outbox.stats()).handlers.find((handler) => handler.name === name);
        const timers = await db.$count(sql`vicander.timers`);
        return status ? status.pending + status.deadLetters + timers : Number.NaN;
      },
      close,
    };
  },

  async consumer(url, setup, call) {
    const { db, app, close } = open(url, setup, call);
    await app.start({ deliver: false });
    await Promise.all(Array.from({ length: POOL_SIZE }, () => db.execute("select pg_sleep(0.01)")));
    return { start: () => app.start(), close };
  },
};

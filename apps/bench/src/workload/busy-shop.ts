import { command, createApp, handler, Timers } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { event, field, projection } from "@vicander/projection";
import { saga } from "@vicander/saga";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { clockMs } from "../harness/clock.js";
import { Ledger, ledger } from "../systems/vicander.js";
import { POOL_SIZE } from "./backlog.js";
import { AddOne, Orders, orders } from "./orders.js";
import { SaleMade, totals } from "./sales.js";

const WAIT_MS = 2000;

export type Stamp = readonly [sale: string, at: number];

/** When each sale's command ran its last line in this process, or its handler its first. */
export const stamps: Stamp[] = [];
const stamp = (shopId: string, number: number) => stamps.push([`${shopId}/${number}`, clockMs()]);

const ReminderDue = event("shop.reminder_due");

export const SellAndRemind = command("SellAndRemind", {
  description: "Sell one of an item, and set a timer",
  input: AddOne.input,
  output: { number: field.integer() },
  uses: { orders: Orders, timers: Timers },
  async execute({ orderId, itemId }, { orders, timers }) {
    const order = await orders.save((await orders.get(orderId)).sell(itemId).unwrap());
    const number = order.items.at(-1)?.quantity ?? 0;
    const reminder = ReminderDue.create({}, { aggregateType: "Order", aggregateId: orderId });
    await timers.schedule(reminder, { key: `sale ${number}`, afterMs: WAIT_MS });
    stamp(orderId, number);
    return { number };
  },
});

const Book = handler("book", {
  on: [SaleMade],
  mode: "retryable",
  uses: { add: Ledger },
  handle({ data }, { add }) {
    stamp(data.shopId, data.number);
    return add(data);
  },
});

const COUNTS = { id: field.uuid(), sales: field.integer().default(0), reminders: field.integer().default(0) };
const Counts = projection("Counts", COUNTS, { key: "id" })
  .on(SaleMade, (_, row) => row.increment({ sales: 1 }))
  .on(ReminderDue, (_, row) => row.increment({ reminders: 1 }));

/** An instance for each sale, which its timeout completes. */
export function settlement(retainMs: number) {
  const state = { saleId: field.uuid(), amount: field.integer().nullable() };
  return saga("settlement", state, { key: "saleId", retainMs })
    .startOn(SaleMade, ({ data }, saga) => saga.set({ amount: data.amount }).timeout("settled", { afterMs: WAIT_MS }), {
      key: ({ id }) => id,
    })
    .onTimeout("settled", (saga) => saga.complete());
}

export const tablesOf = (Settlement: ReturnType<typeof settlement>) => [
  orders,
  totals,
  table("counts", Counts),
  table("settlements", Settlement),
];

/** An app that uses each kind of background work, and keeps events, idempotency keys and sagas' state for `keepMs`. */
export function openBusyShop(url: string, keepMs: number) {
  const retention = { olderThanMs: keepMs, intervalMs: Math.ceil(keepMs / 6) };
  const db = drizzle(postgres(url, { max: POOL_SIZE }));
  const outbox = createOutbox({ db, retention });
  const Settlement = settlement(keepMs);
  const app = createApp({
    store: postgresStore(db, { tables: tablesOf(Settlement), outbox }),
    handlers: [Book, Counts, Settlement],
    adapters: [ledger],
    idempotency: { retention },
  });
  return { app, outbox, close: () => app.stop().then(() => db.$client.end()) };
}

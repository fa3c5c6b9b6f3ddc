import assert from "node:assert/strict";
import { createApp, handler } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { and, eq, sql } from "drizzle-orm";
import { drizzle as onNodePostgres } from "drizzle-orm/node-postgres";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { clockMs } from "../harness/clock.js";
import { openPool } from "../systems/pg-pool.js";
import { POOL_SIZE } from "../workload/backlog.js";
import {
  AddOne,
  ItemAdded,
  ItemRestocked,
  orders,
  PlaceOrder,
  type PlainItem,
  plainEvents,
  plainOrders,
  Restock,
} from "../workload/orders.js";

export interface Load {
  readonly clients: number;
  readonly items: number;
  readonly durationMs: number;
}

export interface CommandLoad extends Load {
  readonly through: "vicander" | keyof typeof BY_HAND;
  readonly restocks?: boolean;
  /** For hand-written code. On postgres.js, drizzle's statements take two round trips each. */
  readonly onNodePostgres?: boolean;
}

export interface Driven {
  readonly commands: number;
  readonly perSecond: number;
  readonly startedAt: number;
}

export interface OrderItem {
  readonly orderId: string;
  readonly itemId: string;
}

/** It is given the item as changed. */
export type AddEvent = (tx: Database, orderId: string, item: PlainItem) => Promise<unknown>;

const ORDERS_PER_CLIENT = 5;

/** So that each event is also queued. No worker runs, on either side. */
const Subscriber = handler("subscriber", { on: [ItemAdded, ItemRestocked], mode: "retryable", handle() {} });

interface EventStore {
  readonly add: AddEvent;
  count(db: Database): Promise<number>;
}

/** Where hand-written code puts its event. */
const BY_HAND = {
  drizzle: {
    add: (tx, aggregateId, { id }) =>
      tx.insert(plainEvents).values({ type: ItemAdded.type, aggregateId, payload: { itemId: id, quantity: 1 } }),
    count: (db) => db.$count(plainEvents),
  },
  "drizzle and graphile-worker": {
    add: (tx, orderId, { id }) =>
      tx.execute(sql`select id from graphile_worker.add_job(
        ${ItemAdded.type}, ${JSON.stringify({ itemId: id, quantity: 1 })}::text::json, queue_name => ${orderId})`),
    count: (db) => db.$count(sql`graphile_worker.jobs`),
  },
} satisfies Record<string, EventStore>;

export function addOneByHand(db: Database, addEvent: AddEvent, { orderId, itemId }: OrderItem): Promise<void> {
  return db.transaction(async (tx) => {
    const [order] = await tx.select().from(plainOrders).where(eq(plainOrders.id, orderId));
    assert.ok(order);
    const updatedAt = new Date().toISOString();
    const items = order.items.map((item) =>
      item.id === itemId ? { ...item, quantity: item.quantity + 1, updatedAt } : item,
    );
    const saved = await tx
      .update(plainOrders)
      .set({ items, updatedAt, version: order.version + 1 })
      .where(and(eq(plainOrders.id, orderId), eq(plainOrders.version, order.version)))
      .returning({ id: plainOrders.id });
    const changed = items.find(({ id }) => id === itemId);
    assert.ok(changed && saved.length === 1);
    await addEvent(tx, orderId, changed);
  });
}

export function openShop(url: string) {
  const db = drizzle(postgres(url, { max: POOL_SIZE }));
  const outbox = createOutbox({ db });
  const app = createApp({ store: postgresStore(db, { tables: [orders], outbox }), handlers: [Subscriber] });
  return { db, outbox, app, close: () => app.stop().then(() => db.$client.end()) };
}

export type Shop = ReturnType<typeof openShop>;

export function senderOf(
  { app, db }: { app: Shop["app"]; db: Database },
  { through, restocks }: CommandLoad,
): (input: OrderItem) => Promise<void> {
  if (through === "vicander") return (input) => app.run(restocks ? Restock : AddOne, input);
  return (input) => addOneByHand(db, BY_HAND[through].add, input);
}

/** Each client works on orders of its own, so none conflicts. */
export async function drive(
  { app }: Shop,
  { clients, items, durationMs }: Load,
  send: (input: OrderItem) => Promise<void>,
): Promise<Driven> {
  const place = async () => {
    const order = await app.run(PlaceOrder, { items });
    return { orderId: order.id, itemId: order.items.at(-1)?.id ?? "" };
  };
  const inputsByClient: OrderItem[][] = Array.from({ length: clients }, () => []);
  // One by one: after a burst in which every model is alive at once, V8 takes them all for long-lived.
  for (const inputs of inputsByClient) while (inputs.length < ORDERS_PER_CLIENT) inputs.push(await place());

  let commands = 0;
  const startedAt = clockMs();
  await Promise.all(
    inputsByClient.map(async (inputs) => {
      while (clockMs() - startedAt < durationMs) {
        for (const input of inputs) await send(input);
        commands += inputs.length;
      }
    }),
  );
  return { commands, startedAt, perSecond: (commands * 1000) / (clockMs() - startedAt) };
}

/** Commands per second, on a database with no orders yet. */
export async function runCommands(url: string, load: CommandLoad): Promise<number> {
  const shop = openShop(url);
  const { db, outbox } = shop;
  const { through } = load;
  const pool = load.onNodePostgres ? await openPool(url, POOL_SIZE) : undefined;
  const send = senderOf({ app: shop.app, db: pool ? onNodePostgres(pool) : db }, load);
  const { commands, perSecond } = await drive(shop, load, send);
  const stored = await db.select().from(plainOrders);
  const quantities = stored.flatMap((order) => order.items).reduce((sum, { quantity }) => sum + quantity, 0);
  const events =
    through === "vicander" ? (await outbox.stats()).handlers[0]?.pending : await BY_HAND[through].count(db);
  assert.deepEqual({ quantities, events }, { quantities: commands, events: commands });
  await Promise.all([shop.close(), pool?.end()]);
  return perSecond;
}

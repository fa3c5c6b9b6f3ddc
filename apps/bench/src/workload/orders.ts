import { command } from "@vicander/application";
import { aggregate, entity, event, field, type Id, on, repository, specification } from "@vicander/model";
import { table } from "@vicander/postgres";
import { bigint, bigserial, jsonb, pgTable, text, timestamp, uuid } from "drizzle-orm/pg-core";
import { NOTE, type Sale } from "./backlog.js";
import { SaleMade } from "./sales.js";

/** How often an item's invariant has run in this process. */
export const itemChecks = { count: 0 };

const notBlank = specification({ code: "blank", message: "must not be blank", test: (t: string) => t.trim() !== "" });

export const ItemAdded = event("order.item_added", { itemId: field.uuid(), quantity: field.integer() });

/** The same under a type that no live query lists. */
export const ItemRestocked = event("order.item_restocked", ItemAdded.fields);

export const saleOf = (shopId: string, number: number): Sale => ({ shopId, number, amount: 1, note: NOTE });

export class Item extends entity("Item", {
  title: field.string(),
  quantity: field.integer().default(0),
  due: field.date().nullable(),
}) {
  override invariants() {
    itemChecks.count++;
    return [on("title", notBlank)];
  }

  addOne() {
    return this.operation("addOne", { apply: (item) => item.set({ quantity: this.quantity + 1 }) });
  }
}

export class Order extends aggregate("Order", { customer: field.string(), items: field.list(Item) }) {
  static withItems(count: number): Order {
    const items = Array.from({ length: count }, (_, n) => Item.create({ title: `Item ${n}`, due: "2027-01-31" }));
    return Order.create({ customer: "A customer", items: items.map((item) => item.unwrap()) }).unwrap();
  }

  override invariants() {
    return [on("customer", notBlank)];
  }

  addOne(itemId: Id<"Item">, type: typeof ItemAdded | typeof ItemRestocked = ItemAdded) {
    return this.operation("addOne", {
      apply: (order) => order.item("items", itemId, (item) => item.addOne()).emit(type, { itemId, quantity: 1 }),
    });
  }

  sell(itemId: Id<"Item">) {
    const sold = this.items.find(({ id }) => id === itemId)?.quantity ?? 0;
    return this.operation("sell", {
      apply: (order) => order.item("items", itemId, (item) => item.addOne()).emit(SaleMade, saleOf(this.id, sold + 1)),
    });
  }
}

export const Orders = repository(Order);
export const orders = table("orders", Orders);

export const PlaceOrder = command("PlaceOrder", {
  description: "Place an order with this many items",
  input: { items: field.integer() },
  uses: { orders: Orders },
  execute: ({ items }, { orders }) => orders.save(Order.withItems(items)),
});

export const AddOne = command("AddOne", {
  description: "Add one to an item's quantity",
  input: { orderId: field.ref(Order), itemId: field.uuid() },
  uses: { orders: Orders },
  async execute({ orderId, itemId }, { orders }) {
    await orders.save((await orders.get(orderId)).addOne(itemId).unwrap());
  },
});

export const Restock = command("Restock", {
  description: "Add one to an item's quantity, with an event of another type",
  input: AddOne.input,
  uses: { orders: Orders },
  async execute({ orderId, itemId }, { orders }) {
    await orders.save((await orders.get(orderId)).addOne(itemId, ItemRestocked).unwrap());
  },
});

export const Sell = command("Sell", {
  description: "Add one to an item's quantity, with a sale as its event",
  input: AddOne.input,
  uses: { orders: Orders },
  async execute({ orderId, itemId }, { orders }) {
    await orders.save((await orders.get(orderId)).sell(itemId).unwrap());
  },
});

export interface PlainItem {
  readonly id: string;
  readonly quantity: number;
  readonly updatedAt: string;
}

/** The same table, as one would declare it without Vicander. */
export const plainOrders = pgTable("orders", {
  id: uuid().primaryKey(),
  customer: text().notNull(),
  items: jsonb().$type<PlainItem[]>().notNull(),
  version: bigint({ mode: "number" }).notNull(),
  createdAt: timestamp("created_at", { withTimezone: true, mode: "string" }).notNull(),
  updatedAt: timestamp("updated_at", { withTimezone: true, mode: "string" }).notNull(),
});

/** The least that an outbox can be: one table with one index. */
export const plainEvents = pgTable("plain_events", {
  position: bigserial({ mode: "number" }).primaryKey(),
  type: text().notNull(),
  aggregateId: uuid("aggregate_id").notNull(),
  payload: jsonb().notNull(),
  occurredAt: timestamp("occurred_at", { withTimezone: true }).notNull().defaultNow(),
});

import { BusinessError, command, createApp, field, httpApi, live, query } from "@vicander/http";
import { aggregate, event, type Input, repository } from "@vicander/model";
import { memoryStore } from "@vicander/testing";

const payment = field.union("kind", { card: { last4: field.string() }, invoice: { dueOn: field.date() } });
const changes = { note: field.string().nullable().optional(), payment: payment.optional() };
const Changed = event("shop.changed");

export class Order extends aggregate("Order", {
  total: field.money({ strict: true }),
  note: field.string().nullable(),
  payment: payment.nullable(),
}) {
  amend(patch: Input<typeof changes>) {
    return this.operation("amend", { apply: (order) => order.set(patch).emit(Changed, {}) });
  }
}
const uses = { orders: repository(Order, { indexes: [["note", "createdAt"]] }) };

const Place = command("Place", {
  description: "Place an order",
  input: { total: field.money({ strict: true }), note: field.string() },
  output: Order,
  errors: ["too_small"],
  uses,
  execute(input, { orders }) {
    if (input.total.amount.compare("1") < 0) throw new BusinessError("too_small", "Order at least 1");
    return orders.save(Order.create(input).unwrap());
  },
});

const Amend = command("Amend", {
  description: "Change an order",
  input: { id: field.ref(Order), ...changes },
  uses,
  async execute({ id, ...patch }, { orders }) {
    await orders.save((await orders.get(id)).amend(patch).unwrap());
  },
});

const OrderById = query("OrderById", {
  description: "One order",
  input: { id: field.ref(Order) },
  output: Order,
  uses,
  execute: ({ id }, { orders }) => orders.get(id),
});

export const api = httpApi(createApp({ store: memoryStore([uses.orders]) }), {
  title: "Shop",
  version: "1",
  authenticate: "none",
  commands: [Place, Amend],
  queries: [live(OrderById, { on: [Changed], when: ({ aggregateId }, { id }) => aggregateId === id })],
});

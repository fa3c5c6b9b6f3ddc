import { BusinessError, command, Events, event, field, handler, Timers } from "@vicander/application";
import { aggregate, repository } from "@vicander/model";
import { table } from "@vicander/postgres";
import { saga } from "@vicander/saga";
import { eq, sql } from "drizzle-orm";
import { integer, pgTable, uuid } from "drizzle-orm/pg-core";
import { Session } from "./handlers.js";

export const PAYMENT_TIMEOUT_MS = 1500;
export const OPENING_BALANCE = 1_000_000;
/** Each purchase takes from one of a few shelves and one of a few wallets, so that steps race for them. */
export const LANES = 4;

class Pile extends aggregate("Pile", { name: field.string(), balance: field.integer() }, { identity: ["name"] }) {}
const Piles = repository(Pile);

/** A row for each purchase that was committed. The last three count what was done for it, less what was undone. */
export const purchases = pgTable("purchases", {
  id: uuid().primaryKey(),
  amount: integer().notNull(),
  reserved: integer().notNull().default(0),
  charged: integer().notNull().default(0),
  shipped: integer().notNull().default(0),
});

const ORDER = { id: field.uuid(), lane: field.integer(), amount: field.integer(), undeliverable: field.boolean() };
const Placed = event("chaos.placed", ORDER);
const PaymentDue = event("chaos.payment_due", ORDER);
const Paid = event("chaos.paid", ORDER);
const Packed = event("chaos.packed", ORDER);
const from = (aggregateType: string, { id }: { id: string }) => ({ aggregateType, aggregateId: id });

export const OpenPile = command("OpenPile", {
  description: "Fill a shelf or a wallet",
  input: { name: field.string() },
  uses: { piles: Piles },
  execute: ({ name }, { piles }) => piles.save(Pile.create({ name, balance: OPENING_BALANCE }).unwrap()),
});

const moving = (name: string, pile: "shelf" | "wallet", tally: "reserved" | "charged", sign: 1 | -1) =>
  command(name, {
    description: `Take from a ${pile}, or give back`,
    input: ORDER,
    uses: { piles: Piles, session: Session },
    async execute({ id, lane, amount }, { piles, session }) {
      const found = await piles.get(`${pile} ${lane}`);
      await piles.save(found.update({ balance: found.balance - sign * amount }).unwrap());
      await session
        .update(purchases)
        .set({ [tally]: sql`${purchases[tally]} + ${sign}::integer` })
        .where(eq(purchases.id, id));
    },
  });

const ship = command("Ship", {
  description: "Ship a purchase, and then refuse it if it is undeliverable",
  input: ORDER,
  uses: { session: Session },
  async execute({ id, undeliverable }, { session }) {
    await session
      .update(purchases)
      .set({ shipped: sql`${purchases.shipped} + 1` })
      .where(eq(purchases.id, id));
    if (undeliverable) throw new BusinessError("undeliverable", "No carrier goes there");
  },
});

export const Purchase = command("Purchase", {
  description: "Place an order, and have its buyer pay after a while, or never",
  input: { ...ORDER, paysAfterMs: field.integer().nullable() },
  uses: { session: Session, events: Events, timers: Timers },
  async execute({ paysAfterMs: afterMs, ...order }, { session, events, timers }) {
    await session.insert(purchases).values({ id: order.id, amount: order.amount });
    await events.publish(Placed.create(order, from("Order", order)));
    if (afterMs !== null)
      await timers.schedule(PaymentDue.create(order, from("Buyer", order)), { key: "pay", afterMs });
  },
});

const PATIENT = { retryOnConflict: 1000, maxRetries: 100, backoffMs: () => 50 };

/** Takes the money whatever has become of the order, as a payment provider would. */
export const Buyer = handler("buyer", {
  ...PATIENT,
  on: [PaymentDue],
  mode: "retryable",
  uses: { charge: moving("Charge", "wallet", "charged", 1), events: Events },
  async handle({ data }, { charge, events }) {
    await charge(data);
    await events.publish(Paid.create(data, from("Payment", data)));
  },
});

export const Checkout = saga(
  "checkout",
  { id: field.uuid() },
  {
    ...PATIENT,
    key: "id",
    uses: {
      reserve: moving("Reserve", "shelf", "reserved", 1),
      release: moving("Release", "shelf", "reserved", -1),
      refund: moving("Refund", "wallet", "charged", -1),
      ship,
      events: Events,
    },
  },
)
  .startOn(Placed, async ({ data }, saga, { reserve }) => {
    await reserve(data);
    return saga.compensateWith("release", data).timeout("payment", { afterMs: PAYMENT_TIMEOUT_MS });
  })
  .on(Paid, async ({ data }, saga, { events }) => {
    await events.publish(Packed.create(data, from("Parcel", data)));
    return saga.compensateWith("refund", data).cancelTimeout("payment");
  })
  .on(Packed, ({ data }, saga, { ship }) => ship(data).then(() => saga.complete()), { unclaimed: "drop" })
  .onTimeout("payment", (saga) => saga.abort("unpaid"))
  .onLate(Paid, ({ data }, { refund }) => refund(data));

export const piles = table("piles", Piles);
export const checkouts = table("checkouts", Checkout);

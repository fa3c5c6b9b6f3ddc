// Two services with a database each. The shop counts, and the warehouse notes each count that reaches it.
import { connect } from "@nats-io/transport-node";
import { type App, command, createApp, type Handler, handler, port, provide } from "@vicander/application";
import { aggregate, event, field, repository } from "@vicander/model";
import { createOutbox, type Outbox } from "@vicander/outbox";
import { type Database, postgresStore, table } from "@vicander/postgres";
import { type Destination, inbox, type OutgoingMessage, partitionOf, relay, type Source } from "@vicander/relay";
import { jetStream, jetStreamConsumer } from "@vicander/relay/nats";
import { rabbitMq, rabbitMqConsumer } from "@vicander/relay/rabbitmq";
import { sql } from "drizzle-orm";
import { bigserial, boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { logging, TIMING } from "../app/open-app.js";
import type { BrokerKind, Sabotage } from "../options.js";

export interface ServicesSetup {
  readonly shopUrl: string;
  readonly warehouseUrl: string;
  readonly broker: BrokerKind;
  readonly brokerUrls: string[];
  readonly sabotage: Sabotage | undefined;
}

export interface Service extends AsyncDisposable {
  readonly db: Database;
  readonly outbox: Outbox;
  readonly app: App<Database, "Tally" | "Session">;
}

export const STREAM = "shop";
const PARTITIONS = 4;

const Counted = event("shop.counted", { n: field.integer() });

class Tally extends aggregate("Tally", { name: field.string(), count: field.integer() }, { identity: ["name"] }) {
  add(times: number) {
    const { count } = this;
    return this.operation("add", {
      apply(tally) {
        let next = tally.set({ count: count + times });
        for (let n = count + 1; n <= count + times; n++) next = next.emit(Counted, { n });
        return next;
      },
    });
  }
}
const Tallies = repository(Tally);
export const tallies = table("tallies", Tallies);

export const Count = command("Count", {
  description: "Add to a tally, with an event for each one",
  input: { name: field.string(), times: field.integer() },
  uses: { all: Tallies },
  async execute({ name, times }, { all }) {
    const tally = (await all.find(name)) ?? Tally.create({ name, count: 0 }).unwrap();
    await all.save(tally.add(times).unwrap());
  },
});

/** A row for each time that the warehouse's handler committed. Nothing is unique, so a repeat shows. */
export const arrivals = pgTable(
  "arrivals",
  {
    id: bigserial({ mode: "number" }),
    tally: text().notNull(),
    n: integer().notNull(),
    /** Whether the row of the event before was visible. */
    followed: boolean().notNull(),
  },
  (row) => [index().on(row.tally, row.n)],
);

const Session = port("Session").of<Database>();

const Note = handler("warehouse.note", {
  on: [Counted],
  mode: "retryable",
  uses: { db: Session },
  async handle({ aggregateId: tally, data: { n } }, { db }) {
    const followed = sql<boolean>`exists (select from ${arrivals} where tally = ${tally} and n = ${n - 1})`;
    await db.insert(arrivals).values({ tally, n, followed });
  },
});

export const connectToNats = (servers: string[]): ReturnType<typeof connect> =>
  connect({ servers, maxReconnectAttempts: -1, reconnectTimeWait: 250 });

function destinationOf({ broker, brokerUrls, sabotage }: ServicesSetup): Destination {
  const anywhere = ({ id }: OutgoingMessage) => ({ key: id });
  const route = (message: OutgoingMessage) =>
    `${STREAM}.${partitionOf(sabotage === "reorder" ? anywhere(message) : message, PARTITIONS)}`;
  const real =
    broker === "nats"
      ? jetStream({ connect: () => connectToNats(brokerUrls), subject: route })
      : rabbitMq({ url: brokerUrls, exchange: STREAM, routingKey: route });
  const isHit = (message: OutgoingMessage) => partitionOf(anywhere(message), 20) === 0;
  return {
    ...real,
    async send(message, sending) {
      if (sabotage === "lose" && isHit(message)) return;
      await real.send(message, sending);
      if (sabotage !== "duplicate" || !isHit(message)) return;
      const id = crypto.randomUUID();
      await real.send({ ...message, id, body: JSON.stringify({ ...JSON.parse(message.body), id }) }, sending);
    },
  };
}

function sourceOf({ broker, brokerUrls }: ServicesSetup, partition: number): Source {
  const [name, route] = [`warehouse-${partition}`, `${STREAM}.${partition}`];
  return broker === "nats"
    ? jetStreamConsumer({ connect: () => connectToNats(brokerUrls), stream: STREAM, consumer: name, subject: route })
    : rabbitMqConsumer({ url: brokerUrls, queue: name, exchange: STREAM, routingKeys: [route] });
}

function open(url: string, handlers: Handler<"Session">[]): Service {
  const db = drizzle(postgres(url, { max: 10, onnotice() {} }));
  const { leaseMs, pollIntervalMs } = TIMING;
  const outbox = createOutbox({ db, leaseMs, pollIntervalMs });
  const app = createApp({
    store: postgresStore(db, { tables: [tallies], outbox }),
    handlers,
    adapters: [provide(Session, (session: Database) => session)],
    ...logging(),
  });
  return {
    db,
    outbox,
    app,
    async [Symbol.asyncDispose]() {
      await app.stop();
      await db.$client.end({ timeout: 5 });
    },
  };
}

export const openShop = (setup: ServicesSetup): Service =>
  open(setup.shopUrl, [relay("shop.to_warehouse", { on: [Counted], to: destinationOf(setup) })]);

export function openWarehouse(setup: ServicesSetup): Service {
  const from = Array.from({ length: PARTITIONS }, (_, partition) => sourceOf(setup, partition));
  return open(setup.warehouseUrl, [inbox("warehouse.from_shop", { from, events: [Counted] }), Note]);
}

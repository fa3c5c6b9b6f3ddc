import { jetstream } from "@nats-io/jetstream";
import { connect, headers } from "@nats-io/transport-node";
import { createApp } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { postgresStore } from "@vicander/postgres";
import { relay } from "@vicander/relay";
import { jetStream } from "@vicander/relay/nats";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { type Backlog, POOL_SIZE, type Sale, waves } from "../workload/backlog.js";
import { SaleMade } from "../workload/sales.js";

/** Resolves with the milliseconds that it took. By its name, the relay takes over the measured handler's backlog. */
export async function relayBacklog(url: string, servers: string[]): Promise<number> {
  const connection = await connect({ servers });
  const db = drizzle(postgres(url, { max: POOL_SIZE }));
  const outbox = createOutbox({ db });
  const app = createApp({
    store: postgresStore(db, { tables: [], outbox }),
    handlers: [relay("measured", { on: [SaleMade], to: jetStream({ connection }) })],
  });
  await app.start({ deliver: false });
  await Promise.all(Array.from({ length: POOL_SIZE }, () => db.execute("select pg_sleep(0.01)")));
  const started = performance.now();
  await app.drain();
  const elapsedMs = performance.now() - started;
  await app.stop();
  await Promise.all([db.$client.end(), connection.close()]);
  return elapsedMs;
}

/** The same from memory, in the envelope that a relay sends, and with an id by which the stream drops a repeat. */
export async function publishDirectly(backlog: Backlog, servers: string[], atOnce: number): Promise<number> {
  const connection = await connect({ servers });
  const client = jetstream(connection);
  const sales = [...waves(backlog)].flat().values();
  function publish(data: Sale): Promise<unknown> {
    const [id, subject, time] = [crypto.randomUUID(), `Shop/${data.shopId}`, new Date().toISOString()];
    const { type } = SaleMade;
    const body = { specversion: "1.0", id, source: "/measured", type, time, subject, partitionkey: subject, data };
    const typed = headers();
    typed.set("Content-Type", "application/cloudevents+json");
    return client.publish(type, JSON.stringify(body), { msgID: id, headers: typed });
  }
  const started = performance.now();
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const sale of sales) await publish(sale);
    }),
  );
  const elapsedMs = performance.now() - started;
  await connection.close();
  return elapsedMs;
}

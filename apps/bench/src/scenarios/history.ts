import assert from "node:assert/strict";
import { createApp, handler } from "@vicander/application";
import { createDashboard } from "@vicander/dashboard";
import { createOutbox } from "@vicander/outbox";
import { postgresStore } from "@vicander/postgres";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Databases, ScratchDatabase } from "../harness/databases.js";
import { overBest, percentile } from "../harness/figures.js";
import { measure, type Scenario } from "../harness/rounds.js";
import { POOL_SIZE, sale } from "../workload/backlog.js";
import { SaleMade, shopTotals, totals } from "../workload/sales.js";

const CALLS = 30;

const handlers = [
  handler("listener", { on: [SaleMade], mode: "retryable", handle() {} }),
  shopTotals().on(SaleMade, (_, row) => row.increment({ sales: 1 })),
];

function open(url: string) {
  const db = drizzle(postgres(url, { max: POOL_SIZE }));
  const outbox = createOutbox({ db });
  const app = createApp({ store: postgresStore(db, { tables: [totals], outbox }), handlers });
  return { app, outbox, close: () => app.stop().then(() => db.$client.end()) };
}

/** With triggers off, as in a restore, the events are stored with no deliveries: just as handled ones are. */
async function fill({ url, sql }: ScratchDatabase, events: number): Promise<void> {
  const { app, close } = open(url);
  await app.start({ deliver: false }).finally(close);
  await sql`set session_replication_role = replica`;
  await sql`insert into vicander.domain_events
      (stream, occurred_at, id, version, type, aggregate_type, aggregate_id, payload, context, lineage)
    select hashtextextended((n % 1000)::text, hashtextextended('Shop', 0)), now(), lpad(to_hex(n), 32, '0')::uuid, 1,
      ${SaleMade.type}, 'Shop', n % 1000, ${JSON.stringify(sale(0, 1))}::text::json, '{}', '[]'
    from generate_series(1, ${events}::integer) n`;
}

async function medianMs(call: () => Promise<void>): Promise<number> {
  const times = [];
  for (let made = 0; made < CALLS; made++) {
    const started = performance.now();
    await call();
    times.push(performance.now() - started);
  }
  return percentile(times, 0.5);
}

async function nodeWith(databases: Databases, events: number) {
  const database = databases.open(await databases.template([totals], (empty) => fill(empty, events)));
  const { app, outbox, close } = open(database.url);
  await app.start();
  const counted = (await outbox.stats()).events;
  assert.ok(Math.abs(counted / events - 1) < 0.05, `The outbox counts ${counted} of ${events} events`);
  const dashboard = createDashboard(outbox, { authorize: () => true });
  const trial = (name: string, call: () => Promise<void>) => ({
    label: `${name}, ${events.toLocaleString("en")} events`,
    run: () => medianMs(call),
  });
  return {
    health: trial("Health", async () => assert.equal((await app.health()).status, "ok")),
    overview: trial("The overview", async () => {
      const page = await dashboard.fetch(new Request("http://localhost/"));
      assert.match(await page.text(), /nothing is waiting.*listener/s);
    }),
    [Symbol.asyncDispose]: () => close().then(database[Symbol.asyncDispose]),
  };
}

/** The ratio is the higher of the two. */
export const history: Scenario = async ({ databases, rounds }) => {
  await using large = await nodeWith(databases, 1_000_000);
  await using small = await nodeWith(databases, 10_000);
  const figures = await measure(rounds, "ms", [large.health, small.health, large.overview, small.overview]);
  return { figures, ratios: { history: Math.max(overBest(figures.slice(0, 2)), overBest(figures.slice(2))) } };
};

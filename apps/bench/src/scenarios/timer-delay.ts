import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { command, createApp } from "@vicander/application";
import { createOutbox, event, handler, Timers } from "@vicander/outbox";
import { postgresStore } from "@vicander/postgres";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { ScratchDatabase } from "../harness/databases.js";
import { figure, percentile } from "../harness/figures.js";
import type { Scenario } from "../harness/rounds.js";
import { POOL_SIZE } from "../workload/backlog.js";

const STORED = 1_000_000;
const TARGET_MS = 50;
const GAP_MS = 40;
const Due = event("bench.due");

const SetTimer = command("SetTimer", {
  description: "Set a timer of a new aggregate",
  input: {},
  uses: { timers: Timers },
  execute: (_, { timers }) =>
    timers.schedule(Due.create({}, { aggregateType: "Order", aggregateId: crypto.randomUUID() }), {
      key: "due",
      afterMs: 200 + Math.random() * 2000,
    }),
});

/** Straight into the table, since a million commands would take a quarter of an hour. They are due over the next year. */
async function fill({ sql }: ScratchDatabase): Promise<void> {
  await sql`insert into vicander.timers
      (stream, due_at, id, version, name, owner, key, type, aggregate_type, aggregate_id, payload, context, lineage)
    select hashtextextended(n::text, 0), now() + interval '1 day' + n * interval '30 s', gen_random_uuid(), 1,
      sha256(n::text::bytea), '', 'due', ${Due.type}, 'Order', n, '{}', '{}', '[]'
    from generate_series(1, ${STORED}::integer) n`;
}

/** One app sets the timers and another fires them, on pools of their own, so that only the database connects them. */
async function measure({ url }: ScratchDatabase, count: number, idleSeconds: number) {
  let statements = 0;
  const lateMs: number[] = [];
  const handle = ({ occurredAt }: { occurredAt: string }) => void lateMs.push(Date.now() - Date.parse(occurredAt));
  const handlers = [handler("bench.due", { on: [Due], mode: "retryable", handle })];
  const open = (debug?: () => void) => {
    const db = drizzle(postgres(url, { max: POOL_SIZE, ...(debug && { debug }) }));
    const app = createApp({ store: postgresStore(db, { tables: [], outbox: createOutbox({ db }) }), handlers });
    return { app, [Symbol.asyncDispose]: () => app.stop().then(() => db.$client.end()) };
  };
  await using worker = open(() => statements++);
  await using setter = open();
  await worker.app.start();
  await pause(500);
  statements = 0;
  await pause(idleSeconds * 1000);
  const idle = statements / idleSeconds;
  for (let set = 0; set < count; set++) await Promise.all([setter.app.run(SetTimer, {}), pause(GAP_MS)]);
  await pause(3000);
  assert.equal(lateMs.length, count);
  assert.ok(Math.min(...lateMs) >= 0, "A timer fired early.");
  return { idle, p50: percentile(lateMs, 0.5), p99: percentile(lateMs, 0.99) };
}

export const timerDelay: Scenario = async ({ databases, quick }) => {
  const measureWith = async (stored: typeof fill | undefined) => {
    await using database = await databases.copy(await databases.template([], stored));
    return await measure(database, quick ? 200 : 500, quick ? 5 : 10);
  };
  const [none, million] = [await measureWith(undefined), await measureWith(fill)];
  const figuresOf = (label: string, { idle, p50, p99 }: typeof none) => [
    figure(`${label}: due to handler, p50`, "ms", [p50]),
    figure(`${label}: due to handler, p99`, "ms", [p99]),
    figure(`${label}: an idle worker`, "queries/s", [idle]),
  ];
  return {
    figures: [...figuresOf("No future timers", none), ...figuresOf("A million future timers", million)],
    ratios: { timerDelay: million.p99 / TARGET_MS },
  };
};

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { command, createApp } from "@vicander/application";
import { runCli } from "@vicander/cli";
import { aggregate, field, repository } from "@vicander/model";
import { drift, migrate, postgresStore, table } from "@vicander/postgres";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { figure, percentile } from "../harness/figures.js";
import type { Scenario } from "../harness/rounds.js";

const CLIENTS = 4;
const LONGEST_WAIT_MS = 2000;

const fields = { title: field.string(), points: field.integer() };
class Ticket extends aggregate("Ticket", fields) {}
const Tickets = repository(Ticket);
const before = [table("tickets", Tickets)];

class BandedTicket extends aggregate("Ticket", { ...fields, band: field.integer().default(0) }) {}
const after = [table("tickets", repository(BandedTicket, { findBy: ["band"] }))];

// The old code, which goes on running. It changes the column that the backfill reads.
const Score = command("Score", {
  description: "Add a point to a ticket",
  input: { id: field.ref(Ticket) },
  uses: { tickets: Tickets },
  async execute({ id }, { tickets }) {
    const ticket = await tickets.get(id);
    await tickets.save(ticket.update({ points: ticket.points + 1 }).unwrap());
  },
});
const Open = command("Open", {
  description: "Open a ticket with one point",
  input: {},
  uses: { tickets: Tickets },
  execute: (_, { tickets }) => tickets.save(Ticket.create({ title: "New", points: 1 }).unwrap()),
});

async function generate(migrations: string, tables: readonly object[], ...flags: string[]): Promise<void> {
  const stdout = { write: () => true };
  assert.equal(await runCli(["gen", "migration", ...flags], { config: { tables, migrations }, stdout }), 0);
}

/** Runs commands until `work` ends, each client on rows of its own. One in ten inserts. */
async function underLoad(url: string, rows: number, work: () => Promise<unknown>) {
  const pool = postgres(url, { max: CLIENTS });
  const app = createApp({ store: postgresStore(drizzle(pool), { tables: before }) });
  const outcome = { waits: [] as number[], failed: 0 };
  let running = true;
  async function client(number: number): Promise<void> {
    for (let turn = 1; running; turn++) {
      const row = ((turn * 7919) % (rows / CLIENTS)) * CLIENTS + number + 1;
      const id = String(row)
        .padStart(32, "0")
        .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
      const started = performance.now();
      await (turn % 10 === 0 ? app.run(Open, {}) : app.run(Score, { id })).catch(() => outcome.failed++);
      outcome.waits.push(performance.now() - started);
    }
  }
  const clients = Array.from({ length: CLIENTS }, (_, number) => client(number));
  try {
    await work();
  } finally {
    running = false;
    await Promise.all(clients);
    await pool.end();
  }
  return outcome;
}

export const migration: Scenario = async ({ databases, quick }) => {
  const rows = quick ? 100_000 : 1_000_000;
  const folder = await mkdtemp(join(tmpdir(), "vicander-bench-"));
  await using _ = { [Symbol.asyncDispose]: () => rm(folder, { recursive: true }) };
  await using database = await databases.copy(await databases.template([]));
  const { sql } = database;
  const db = drizzle(sql);
  await generate(folder, before);
  await migrate(db, { folder });
  await sql`insert into tickets (id, title, points)
    select lpad(n::text, 32, '0')::uuid, 'Ticket ' || n, 0 from generate_series(1, ${rows}::integer) n`;
  await sql`vacuum analyze tickets`;
  await sql`checkpoint`;
  await generate(folder, after, "--backfill", "band=points + 1");

  const started = performance.now();
  const { waits, failed } = await underLoad(database.url, rows, () => migrate(db, { folder }));
  const seconds = (performance.now() - started) / 1000;

  assert.deepEqual(await drift(db, { tables: after, strict: true }), []);
  // Rows that were inserted got the default, and the old code stops moving the band when the migration commits.
  const [found] = await sql`select sum(points)::int as points,
    count(*) filter (where title <> 'New' and band <> points + 1
      and age(xmin) > (select min(age(xmin)) from drizzle.__drizzle_migrations))::int as stale from tickets`;
  assert.deepEqual({ ...found }, { points: waits.length - failed, stale: 0 });

  const longest = percentile(waits, 1);
  return {
    figures: [
      figure(`Migrating ${rows.toLocaleString("en")} rows`, "s", [seconds]),
      figure("Commands meanwhile", "commands", [waits.length]),
      figure("Failed", "commands", [failed]),
      figure("The median wait", "ms", [percentile(waits, 0.5)]),
      figure("The longest wait", "ms", [longest]),
    ],
    ratios: { migration: failed > 0 ? Number.POSITIVE_INFINITY : longest / LONGEST_WAIT_MS },
  };
};

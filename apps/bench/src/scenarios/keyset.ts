import assert from "node:assert/strict";
import { createApp, query } from "@vicander/application";
import { aggregate, field, repository } from "@vicander/model";
import { postgresStore, table } from "@vicander/postgres";
import { drizzle } from "drizzle-orm/postgres-js";
import { overBest } from "../harness/figures.js";
import { measure, type Scenario } from "../harness/rounds.js";

const ROWS = 1_000_000;
const PAGE = 20;
const DURATION_MS = 150;

class Ticket extends aggregate("Ticket", { number: field.integer() }) {}
const Tickets = repository(Ticket, { findBy: ["number"] });
const tickets = table("tickets", Tickets);

const Slice = query("Slice", {
  description: "The tickets after a cursor, or above a number",
  input: { after: field.string().nullable(), above: field.integer().nullable() },
  uses: { tickets: Tickets },
  execute: ({ after, above }, { tickets }) =>
    tickets.slice({ order: [["number", "asc"]], limit: PAGE, after, filter: above ? { number: { gt: above } } : {} }),
});

export const keyset: Scenario = async ({ databases, rounds }) => {
  await using database = await databases.copy(await databases.template([tickets]));
  await database.sql`
    insert into tickets (id, number, version, created_at, updated_at)
    select lpad(n::text, 32, '0')::uuid, n, 1, now(), now() from generate_series(1, ${ROWS}::integer) n`;
  await database.sql`vacuum analyze tickets`;
  await using app = createApp({ store: postgresStore(drizzle(database.sql), { tables: [tickets] }) });

  const timeSlice = async (after: string | null, endsAt: number) => {
    const started = performance.now();
    let slices = 0;
    for (; performance.now() - started < DURATION_MS; slices++) {
      const { entries } = await app.run(Slice, { after });
      assert.deepEqual([entries.length, entries.at(-1)?.number], [PAGE, endsAt]);
    }
    return (performance.now() - started) / slices;
  };
  const { nextCursor } = await app.run(Slice, { above: ROWS - 2 * PAGE });
  const figures = await measure(rounds, "ms", [
    { label: "The last page of a million rows", run: () => timeSlice(nextCursor, ROWS) },
    { label: "The first page", run: () => timeSlice(null, PAGE) },
  ]);
  return { figures, ratios: { keyset: overBest(figures) } };
};

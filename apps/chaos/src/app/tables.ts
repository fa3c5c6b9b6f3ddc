import { type Database, table } from "@vicander/postgres";
import { sql, sum } from "drizzle-orm";
import { bigserial, boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { Counters } from "./counter.js";

export const counters = table("counters", Counters);

/** A row for each time that a handler's work was committed. Nothing is unique, so a repeat shows. */
export const effects = pgTable(
  "effects",
  {
    id: bigserial({ mode: "number" }),
    handler: text().notNull(),
    counter: text().notNull(),
    n: integer().notNull(),
    /** Whether the effect of the event before was visible. The order of ids would miss two that overlap. */
    followed: boolean().notNull(),
  },
  (row) => [index().on(row.counter, row.n, row.handler)],
);

export async function writeEffect(db: Database, handler: string, counter: string, n: number): Promise<void> {
  await db.execute(sql`
    insert into effects (handler, counter, n, followed)
    select ${handler}::text, ${counter}::text, ${n}::integer,
      exists (select from effects where handler = ${handler} and counter = ${counter} and n = ${n - 1})`);
}

export async function committedEvents(db: Database): Promise<number> {
  const [row] = await db.select({ total: sum(counters.count) }).from(counters);
  return Number(row?.total);
}

import { randomUUID } from "node:crypto";
import { type Database, table } from "@vicander/postgres";
import { sql, sum } from "drizzle-orm";
import { bigserial, boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { Counters } from "./counter.js";

export const counters = table("counters", Counters);

/** A row for each time that a handler's work was committed. Nothing is unique, so a repeat shows. */
export const effects = pgTable(
  "effects",
  {
    id: bigserial({ mode: "number" }),
    handler: text().notNull(),
    counter: text().notNull(),
    /** 0 for a note. */
    n: integer().notNull(),
    commit: uuid().notNull(),
    /** Whether the effect of the event before was visible. The order of ids would miss two that overlap. */
    followed: boolean().notNull(),
  },
  (row) => [index().on(row.counter, row.n, row.handler)],
);

/** A row for each command that committed. */
export const commits = pgTable("commits", {
  id: uuid().primaryKey(),
  counter: text().notNull(),
  hasNote: boolean("has_note").notNull(),
  ticket: integer(),
});

/** Tickets are drawn as a transaction commits, under a lock that lasts until it has, so theirs is the order of commits. */
export const DRAW_TICKETS = `
  create sequence tickets;
  create function draw_ticket() returns trigger language plpgsql as $$ begin
    perform pg_advisory_xact_lock(hashtextextended(new.counter, 0));
    update commits set ticket = nextval('tickets') where id = new.id;
    return null;
  end $$;
  create constraint trigger draw_ticket after insert on commits initially deferred for each row execute function draw_ticket()`;

export async function recordCommit(db: Database, counter: string, hasNote: boolean): Promise<string> {
  const id = randomUUID();
  await db.insert(commits).values({ id, counter, hasNote });
  return id;
}

export async function writeEffect(db: Database, effect: Omit<typeof effects.$inferInsert, "followed">): Promise<void> {
  const { handler, counter, n, commit } = effect;
  await db.execute(sql`
    insert into effects (handler, counter, n, commit, followed)
    select ${handler}::text, ${counter}::text, ${n}::integer, ${commit}::uuid,
      exists (select from effects where handler = ${handler} and counter = ${counter} and n = ${n - 1})`);
}

export async function committedEvents(db: Database): Promise<number> {
  const [row] = await db.select({ total: sum(counters.count) }).from(counters);
  return Number(row?.total);
}

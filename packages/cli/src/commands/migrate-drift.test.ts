import { PGlite } from "@electric-sql/pglite";
import { aggregate, field, repository } from "@vicander/model";
import { drift, table } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import * as pg from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/pglite";
import { expect, onTestFinished, test } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();

class Note extends aggregate("Note", {
  title: field.string(),
  shelf: field.integer().default(-1),
  cost: field.decimal().default("1.5"),
  labels: field.array(field.string()).default(["a"]),
  due: field.instant().nullable(),
}) {}
const notes = table("notes", repository(Note, { findBy: ["shelf"], unique: [["title"]] }));
const mood = pg.pgEnum("mood", ["calm"]);
const remarks = pg.pgTable(
  "remarks",
  {
    id: pg.serial().primaryKey(),
    noteId: pg.uuid("note_id").references(() => notes.id),
    price: pg.numeric({ precision: 10, scale: 2 }).default("1.50"),
    whole: pg.numeric({ precision: 10 }),
    code: pg.varchar({ length: 5 }).default("x").unique(),
    letter: pg.char().default("y"),
    at: pg.timestamp({ precision: 3, withTimezone: true }),
    grid: pg.integer().array().array(),
    moods: mood().array(),
    span: pg.interval().default("1 day"),
    extra: pg.jsonb().default({ b: "text", a: [1] }),
    tags: pg.text().array().default(["a b", "c"]),
    since: pg.timestamp({ precision: 3 }).defaultNow(),
    until: pg.timestamp().default(new Date("2030-01-02T03:04:05Z")),
    token: pg.uuid().defaultRandom(),
    feeling: mood().default("calm"),
    number: pg.integer().generatedAlwaysAsIdentity(),
  },
  (table) => [pg.check("cheap", sql`${table.price} < 10`), pg.index("lower_code").on(sql`lower(${table.code})`)],
);
const tables = [notes, mood, remarks];

async function migrated() {
  const project = await createProject(database);
  await project.evolve(tables);
  return project;
}

test("a migrated database has none, whatever indexes were added or namesakes live in other schemas", async () => {
  const project = await migrated();
  await database.rows("create schema archive");
  await database.rows("create table archive.notes (stranger int)");
  await database.rows("create index on notes (due)");
  expect(await drift(database.db, { tables: { notes, remarks, helper() {} }, strict: true })).toEqual([]);
  expect(await project.vic("drift")).toMatchObject({ code: 0, stdout: "The database matches your tables.\n" });
});

test.each([
  ["create schema archive; alter table remarks set schema archive", "missing_table", "does not exist"],
  ["alter table notes drop due", "missing_column", "due"],
  ["alter table notes add stray int", "extra_column", "stray"],
  ["alter table notes alter shelf type int", "column_type", "is integer, and should be bigint"],
  ["alter table notes alter due type timestamptz(3)", "column_type", "due"],
  ["alter table remarks alter price type numeric(10, 1)", "column_type", "numeric(10,1)"],
  ["alter table notes alter title drop not null", "nullability", "title allows null"],
  ["alter table notes alter due set not null", "nullability", "due should allow null"],
  ["alter table remarks drop constraint remarks_pkey", "primary_key", "should be (id)"],
  ["drop index notes_shelf_idx", "missing_index", "index on (shelf, id)"],
  ["drop index notes_title_key; create index on notes (title)", "missing_index", "unique index on (title)"],
  ["drop index lower_code", "missing_index", "lower_code"],
  ["alter table remarks drop constraint cheap", "missing_constraint", "cheap"],
  ["alter table remarks drop constraint remarks_note_id_notes_id_fk", "missing_constraint", "remarks_note_id"],
])("%s", async (change, kind, message) => {
  await migrated();
  for (const statement of change.split(";")) await database.rows(statement);
  expect(await drift(database.db, { tables })).toMatchObject([{ kind, message: expect.stringContaining(message) }]);
});

test.each([
  ["alter table notes alter shelf set default 2", "column_default", "is 2, and should be -1"],
  ["alter table notes alter created_at drop default", "column_default", "created_at is absent"],
  ["alter table notes alter title set default 'x'", "column_default", "should be absent"],
  ["alter table remarks alter extra set default '{}'", "column_default", "extra"],
  ["alter table remarks drop constraint cheap, add constraint cheap check (price < 11)", "check_expression", "cheap"],
  [
    "alter table remarks drop constraint cheap, add constraint cheap check (price < 10) not valid",
    "unvalidated_constraint",
    "cheap is NOT VALID",
  ],
])("%s is a warning, and a failure only when strict", async (change, kind, text) => {
  const project = await migrated();
  await database.rows(change);
  const expected = [{ kind, message: expect.stringContaining(text) }];
  const warnings: unknown[] = [];
  expect(await drift(database.db, { tables, onWarning: (each) => warnings.push(each) })).toEqual([]);
  expect(warnings).toMatchObject(expected);
  expect(await drift(database.db, { tables, strict: true })).toMatchObject(expected);
  expect(await project.vic("drift")).toMatchObject({ code: 0, stderr: expect.stringContaining(text) });
  expect(await project.vic("drift", "--strict")).toMatchObject({ code: 1, stdout: expect.stringContaining(text) });
});

test("on PostgreSQL 18, as PGlite is, a constraint may be NOT ENFORCED", async () => {
  const db = drizzle(new PGlite());
  onTestFinished(() => db.$client.close());
  await db.$client.exec("create table t (n int default 1, constraint small check (n < 9) not enforced)");
  const declared = pg.pgTable("t", { n: pg.integer().default(1) }, ({ n }) => [pg.check("small", sql`${n} < 9`)]);
  expect(await drift(db, { tables: [declared], strict: true })).toMatchObject([
    { kind: "unvalidated_constraint", message: expect.stringContaining("small is NOT ENFORCED") },
  ]);
});

test("the command lists what differs, and fails", async () => {
  const project = await migrated();
  await database.rows("alter table notes drop due");
  const message = "The column due does not exist.";
  expect(await project.vic("drift")).toMatchObject({ code: 1, stdout: expect.stringContaining(`notes: ${message}`) });
  const { code, stdout } = await project.vic("drift", "--json");
  expect([code, JSON.parse(stdout)]).toEqual([1, [{ table: "notes", kind: "missing_column", column: "due", message }]]);
});

test("with no tables it refuses, rather than finding nothing", async () => {
  await expect(drift(database.db, { tables: [Note] })).rejects.toThrow("was given no tables");
});

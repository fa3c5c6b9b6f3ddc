import { aggregate, field, repository } from "@vicander/model";
import { drift, table } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import * as pg from "drizzle-orm/pg-core";
import { expect, test } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();

class Note extends aggregate("Note", {
  title: field.string(),
  shelf: field.integer(),
  due: field.instant().nullable(),
}) {}
const notes = table("notes", repository(Note, { findBy: ["shelf"], unique: [["title"]] }));
const mood = pg.pgEnum("mood", ["calm"]);
const remarks = pg.pgTable(
  "remarks",
  {
    id: pg.serial().primaryKey(),
    noteId: pg.uuid("note_id").references(() => notes.id),
    price: pg.numeric({ precision: 10, scale: 2 }),
    whole: pg.numeric({ precision: 10 }),
    code: pg.varchar({ length: 5 }).unique(),
    letter: pg.char(),
    at: pg.timestamp({ precision: 3, withTimezone: true }),
    grid: pg.integer().array().array(),
    moods: mood().array(),
    span: pg.interval(),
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
  expect(await drift(database.db, { tables: { notes, remarks, helper() {} } })).toEqual([]);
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

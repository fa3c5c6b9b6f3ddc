import { aggregate, entity, event, field, repository, valueObject } from "@vicander/model";
import { mapTable } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import * as pg from "drizzle-orm/pg-core";
import { describe, expect, test } from "vitest";
import { DRIVERS, useDatabase } from "./fixtures/places.js";

const INTEGER_ID = { identity: ["id"] } as const;
const id = () => pg.integer().primaryKey();
const bytea = pg.customType({ dataType: () => "bytea" });
const mood = pg.pgEnum("mood", ["calm", "cross"]);
class Customer extends aggregate("Customer", { id: field.integer() }, INTEGER_ID) {}
class Point extends valueObject("Point", { x: field.integer() }) {}

/** A column's SQL and its drizzle form, then a field, and two values in JSON form. */
const KINDS = {
  padded: ["char(5)", pg.char({ length: 5 }), field.string(), "a", "é😀'"],
  uuidText: ["text", pg.text(), field.uuid(), crypto.randomUUID(), crypto.randomUUID()],
  uuid: ["uuid", pg.uuid(), field.uuid(), crypto.randomUUID(), crypto.randomUUID()],
  ref: ["integer", pg.integer(), field.ref(Customer), "7", "12"],
  small: ["smallint", pg.smallint(), field.integer(), -32768, 32767],
  whole: ["numeric(9,0)", pg.numeric({ precision: 9, scale: 0 }), field.integer(), 0, 123456789],
  big: ["bigint", pg.bigint({ mode: "bigint" }), field.bigint(), "9007199254740993", "-1"],
  real: ["real", pg.real(), field.float(), 0.1, -2.5],
  ratio: ["numeric(4,2)", pg.numeric({ precision: 4, scale: 2 }), field.float(), 0.1, 99.99],
  price: ["numeric(10,2)", pg.numeric({ precision: 10, scale: 2 }), field.decimal(), "9.9", "-0.01"],
  flag: ["boolean", pg.boolean(), field.boolean(), false, true],
  day: ["date", pg.date(), field.date(), "1999-12-31", "2026-01-01"],
  clock: ["time", pg.time(), field.time(), "01:02:03", "23:00:00"],
  local: ["timestamp", pg.timestamp(), field.localDateTime(), "2020-03-29T02:30:00", "2021-01-01T00:00:00"],
  utc: ["timestamp", pg.timestamp(), field.instant(), "2020-03-29T02:30:00.000001Z", "2021-01-01T00:00:00.000000Z"],
  mood: ["mood", mood(), field.enum(["calm", "cross"]), "calm", "cross"],
  bytes: ["bytea", bytea(), field.binary(), "AAH/", ""],
  doc: ["json", pg.json(), field.json(), { a: [1, "b"] }, "text"],
  point: ["jsonb", pg.jsonb(), field.one(Point), { x: 1 }, { x: 2 }],
  tags: ["varchar(3)[]", pg.varchar({ length: 3 }).array(), field.array(field.string()), ["a,", '"'], []],
  counts: ["integer[]", pg.integer().array(), field.array(field.integer()), [1, 2], [3]],
};
const UNLISTED = ["bytes", "doc", "point", "tags", "counts"];
const each = (pick) => Object.fromEntries(Object.entries(KINDS).map(([name, kind]) => [name, pick(kind)]));

describe.each(DRIVERS)("columns, on %s", (driver) => {
  const place = useDatabase(driver);

  async function open(script, table, model, options, repositoryOptions = {}) {
    await place.run(script);
    const port = repository(model, repositoryOptions);
    const opened = place.open(mapTable(table, port, { version: "xmin", ...options }), port);
    await opened.app.start({ deliver: false });
    const change = (key, patch) => opened.work(async (all) => all.save((await all.get(key)).update(patch).unwrap()));
    return { ...opened, change };
  }

  test("an optional field is absent where its columns are null, and a union is kept in one", async () => {
    const spot = field.object({ x: field.integer(), y: field.integer().default(1) });
    const info = field.object({
      note: field.string().optional(),
      doc: field.json().optional(),
      spot: spot.optional(),
      fee: field.money({ strict: true }).optional(),
    });
    const pay = field.union("kind", { cash: {}, card: { last4: field.string().optional() } });
    class Memo extends aggregate("Memo", { id: field.integer(), info, pay }, INTEGER_ID) {}
    const [numbers, fee] = [
      { x: pg.integer(), y: pg.integer() },
      { amount: pg.numeric(), currency: pg.text() },
    ];
    const { work, change } = await open(
      `create table memos (id integer primary key, note text, doc jsonb, x integer, y integer, amount numeric,
        currency text, pay jsonb)`,
      pg.pgTable("memos", { id: id(), note: pg.text(), doc: pg.jsonb(), ...numbers, ...fee, pay: pg.jsonb() }),
      Memo,
      { columns: { info: { spot: {}, fee: {} } } },
    );
    const bare = { info: {}, pay: { kind: "cash" } };
    const full = {
      info: { note: "a", doc: null, spot: { x: 1, y: 2 }, fee: { amount: "9.90", currency: "EUR" } },
      pay: { kind: "card", last4: "1" },
    };
    const stored = async () => {
      const { info, pay } = JSON.parse(JSON.stringify(await work((all) => all.get("1"))));
      return { info, pay };
    };
    await work((all) => all.save(Memo.create({ id: 1, ...bare }).unwrap()));
    expect(await stored()).toEqual(bare);
    for (const state of [full, bare]) {
      await change("1", state);
      expect(await stored()).toEqual(state);
    }
  });

  test("each kind of field is written, read and searched, in each type that can hold it", async () => {
    const Thing = aggregate("Thing", { id: field.integer(), ...each((kind) => kind[2].nullable()) }, INTEGER_ID);
    class Model extends Thing {}
    const columns = Object.entries(KINDS).map(([name, [type]]) => `"${name}" ${type}`);
    const { work } = await open(
      `create type mood as enum ('calm', 'cross'); create table things (id integer primary key, ${columns})`,
      pg.pgTable("things", { id: id(), ...each((kind) => kind[1]) }),
      Model,
    );
    let version = 0;
    for (const values of [each((kind) => kind[3]), each(() => null), each((kind) => kind[4])]) {
      await work(async (all) => {
        ({ version } = await all.save(Model.parse({ id: 1, version, ...values }, { keepVersion: true }).unwrap()));
        expect((await all.get("1")).toJSON()).toMatchObject(values);
        for (const [name, value] of Object.entries(values).filter(([name]) => !UNLISTED.includes(name)))
          expect([name, await all.count({ filter: { [name]: value } })]).toEqual([name, 1]);
      });
    }
  });

  test("a conversion sees a row as drizzle does, and gives columns as drizzle takes them", async () => {
    class Thing extends aggregate("Thing", { id: field.integer(), n: field.integer() }, INTEGER_ID) {}
    const things = pg.pgTable("things", {
      id: id(),
      flag: pg.boolean(),
      big: pg.bigint({ mode: "bigint" }),
      bytes: bytea(),
      doc: pg.jsonb(),
      at: pg.timestamp(),
      zoned: pg.timestamp({ withTimezone: true }),
      tags: pg.text().array(),
      none: pg.text(),
    });
    const at = new Date("2020-01-02T03:04:05.678Z");
    const values = { flag: true, big: 5n, bytes: Buffer.from([1]), doc: { a: "1" }, at, zoned: at, tags: ['a"b'] };
    const seen = [];
    const n = { read: (row) => seen.push(row) && 1, write: () => ({ ...values, none: null }) };
    const { work } = await open(
      `create table things (id integer primary key, flag boolean, big bigint, bytes bytea, doc jsonb, at timestamp,
        zoned timestamptz, tags text[], none text default 'x')`,
      things,
      Thing,
      { columns: { n } },
    );
    await work((all) => all.save(Thing.create({ id: 1, n: 1 }).unwrap()));
    expect(seen.at(-1)).toEqual({ id: 1, ...values, none: null });
    await expect(work((all) => all.list({ filter: { n: 1 } }))).rejects.toThrow("neither a column nor sql");
  });

  test("with a version column, only a change to a field is a conflict, and events have the version", async () => {
    const Noted = event("noted");
    class Note extends aggregate("Note", { text: field.string() }) {
      write(text: string) {
        return this.operation("write", { apply: (note) => note.set({ text }).emit(Noted, {}) }).unwrap();
      }
    }
    const { work } = await open(
      `create table notes (id uuid primary key, text text not null, rev integer, hits integer,
        "createdAt" timestamp, changed timestamptz)`,
      pg.pgTable("notes", {
        id: pg.uuid().primaryKey(),
        text: pg.text().notNull(),
        rev: pg.integer(),
        createdAt: pg.timestamp(),
        changed: pg.timestamp({ withTimezone: true }),
      }),
      Note,
      { version: "rev", columns: { updatedAt: "changed" } },
    );
    const note = Note.create({ text: "a" }).unwrap();
    const save = (next) => work((all) => all.save(next));
    const first = await save(note);
    expect(first).toMatchObject({ version: 1, createdAt: note.createdAt });
    await place.run("update notes set hits = 5");
    const edited = first.write("b");
    const second = await save(edited);
    expect(second).toMatchObject({ version: 2, updatedAt: edited.updatedAt });
    expect(await place.rows("select text, rev, hits from notes")).toEqual([["b", 2, 5]]);
    expect(await place.rows("select aggregate_version from vicander.domain_events")).toEqual([[2]]);
    await expect(save(first.write("c"))).rejects.toMatchObject({ details: { expectedVersion: 1, actualVersion: 2 } });

    await place.run("update notes set text = 'forgot the version'");
    await expect(save(second.write("c"))).rejects.toMatchObject({ code: "stale_aggregate" });

    await place.run(`update notes set rev = null, "createdAt" = null`);
    const [old] = await work((all) => all.list({ filter: { version: 1 } }));
    expect(old.createdAt).toBe("1970-01-01T00:00:00.000000Z");
    expect((await save(old.write("d"))).version).toBe(2);
    expect(await place.rows(`select "createdAt" from notes`)).toEqual([[null]]);
  });

  test("an identity of two columns, with lists of plain values and of value objects", async () => {
    class Stock extends aggregate(
      "Stock",
      { shop: field.string(), no: field.integer(), tags: field.array(field.string()), points: field.list(Point) },
      { identity: ["shop", "no"] },
    ) {}
    const key = () => ({ shop: pg.char({ length: 4 }).notNull(), no: pg.integer().notNull() });
    const parent = ["shop", "no"];
    const tags = pg.pgTable("tags", { ...key(), at: pg.integer().notNull(), tag: pg.text().notNull() });
    const points = pg.pgTable("points", { id: pg.serial().primaryKey(), ...key(), x: pg.integer().notNull() });
    const { work, change } = await open(
      `create table stock (shop char(4), no integer, primary key (shop, no));
       create table tags (shop char(4) not null, no integer not null, at integer not null, tag text not null, unique (shop, no, at));
       create table points (id serial primary key, shop char(4) not null, no integer not null, x integer not null)`,
      pg.pgTable("stock", key()),
      Stock,
      {
        children: {
          tags: { table: tags, parent, order: "at", columns: "tag" },
          points: { table: points, parent, order: "id" },
        },
      },
    );
    const stock = (shop, no) => Stock.parse({ shop, no, tags: ["x", "y", "x"], points: [{ x: 2 }, { x: 1 }] }).unwrap();
    await work(async (all) => {
      for (const next of [stock("a:", 1), stock("a:", 2), stock("b", 1), stock("b", 2)]) await all.save(next);
    });
    const three = Point.create({ x: 3 }).unwrap();
    const saved = await change("a\\::1", ({ points }) => ({ tags: ["y", "z", "x"], points: [points[1], three] }));
    expect(saved.toJSON()).toMatchObject({ tags: ["y", "z", "x"], points: [{ x: 1 }, { x: 3 }] });
    await work(async (all) => {
      const found = await all.findMany(["a\\::2", "b:1"]);
      expect(found.map(({ tags }) => tags.join(""))).toEqual(["xyx", "xyx"]);
      const { nextCursor: after } = await all.slice({ limit: 2 });
      expect((await all.slice({ after })).entries.map(({ identity }) => identity)).toEqual(["b:1", "b:2"]);
      expect((await all.page({ page: 2, pageSize: 3 })).entries).toMatchObject([{ shop: "b", no: 2 }]);
      await all.delete(found[1]);
    });
    expect(await place.rows("select count(*) from tags")).toEqual([[9]]);
  });

  test("defaults stand in for nulls, and generated columns, triggers and drizzle's functions have their say", async () => {
    class Thing extends aggregate(
      "Thing",
      { id: field.integer(), n: field.integer().default(4), twice: field.integer().default(0), code: field.string() },
      INTEGER_ID,
    ) {}
    const { work, change } = await open(
      `create table things (id integer generated always as identity (start 50) primary key, n integer,
         twice integer generated always as (n * 2) stored, code text not null, made text not null, touched text not null);
       create function shout() returns trigger language plpgsql as $$ begin
         new.code = upper(new.code); return case when new.code <> 'SKIP' then new end; end $$;
       create trigger shout before insert or update on things for each row execute function shout();
       insert into things (code, made, touched) values ('old', 'theirs', 'theirs')`,
      pg.pgTable("things", {
        id: id().generatedAlwaysAsIdentity(),
        n: pg.integer(),
        twice: pg.integer().generatedAlwaysAs(sql`n * 2`),
        code: pg.text().notNull(),
        made: pg
          .text()
          .notNull()
          .$defaultFn(() => "ours"),
        touched: pg
          .text()
          .notNull()
          .$onUpdate(() => "ours"),
      }),
      Thing,
    );
    const create = (code) =>
      work(async (all) => all.save(Thing.create({ id: await all.nextId(), n: 3, code }).unwrap()));
    expect(await create("new")).toMatchObject({ id: 51, twice: 6, code: "NEW" });
    expect(await work((all) => all.list({ filter: { n: 4 } }))).toMatchObject([{ id: 50, n: 4 }]);
    await change("50", { code: "older" });
    expect(await place.rows("select n, made, touched from things order by id")).toEqual([
      [null, "theirs", "theirs"],
      [3, "ours", "ours"],
    ]);
    await expect(change("50", { code: "skip" })).rejects.toMatchObject({ code: "write_not_applied" });
    await expect(create("skip")).rejects.toMatchObject({ code: "write_not_applied" });
  });

  test("a value keeps its row when its list changes, in whatever form another program wrote it", async () => {
    class Note extends valueObject("Note", {
      stars: field.integer().default(0),
      at: field.object({ row: field.integer(), x: field.decimal() }),
    }) {}
    class Page extends aggregate("Page", { id: field.integer(), notes: field.list(Note) }, INTEGER_ID) {}
    const notes = pg.pgTable("notes", {
      id: pg.serial().primaryKey(),
      page: pg.integer(),
      stars: pg.integer(),
      at: pg.jsonb(),
    });
    const { change } = await open(
      `create table pages (id integer primary key); insert into pages values (1);
       create table notes (id serial primary key, page integer, stars integer, at jsonb, author text);
       insert into notes (page, stars, at, author) values
         (1, null, '{"row": 1, "x": "1"}', 'ada'), (1, 2, '{"row": 2, "x": "1.50", "theirs": 1}', 'bob')`,
      pg.pgTable("pages", { id: id() }),
      Page,
      { children: { notes: { table: notes, parent: "page" } } },
    );
    const before = await place.rows("select * from notes order by id");
    await change("1", (page) => ({ notes: [...page.notes, Note.create({ at: { row: 3, x: "1" } }).unwrap()] }));
    expect(await place.rows("select * from notes order by id")).toEqual([
      ...before,
      [3, 1, 0, { row: 3, x: "1" }, null],
    ]);
  });

  test("a value that is too long for its column's domain is not cut", async () => {
    const fields = { id: field.integer(), code: field.string().nullable(), codes: field.array(field.string()) };
    class Thing extends aggregate("Thing", fields, INTEGER_ID) {}
    const code = pg.customType({ dataType: () => "code" });
    const { change } = await open(
      `create domain code as varchar(4); create table things (id integer primary key, code code, codes code[]);
       insert into things values (1, 'a', '{}')`,
      pg.pgTable("things", { id: id(), code: code(), codes: code().array() }),
      Thing,
    );
    for (const patch of [{ code: "abcde" }, { codes: ["abcde"] }])
      await expect(change("1", patch)).rejects.toMatchObject({ details: { sqlState: "22001" } });
    for (const text of ['{"\\,', "NULL", "", " a ", null])
      expect(await change("1", { code: text })).toMatchObject({ code: text });
  });

  test("a table is its own child, a named sequence numbers it, and a save keeps the unknown keys of a document", async () => {
    class Reply extends entity(
      "Reply",
      { id: field.integer(), at: field.object({ x: field.integer() }) },
      INTEGER_ID,
    ) {}
    class Post extends aggregate("Post", { id: field.integer(), replies: field.list(Reply) }, INTEGER_ID) {}
    const posts = pg.pgTable("posts", { id: id(), parent: pg.integer(), at: pg.jsonb() });
    const { work, change } = await open(
      `create sequence "Numbers" start 70; create table posts (id integer primary key, parent integer, at jsonb);
       insert into posts values (1, null, null), (2, 1, '{"x": 1, "theirs": 12345678901234567890}')`,
      posts,
      Post,
      { sequence: '"Numbers"', children: { replies: { table: posts, parent: "parent" } } },
    );
    await change("1", ({ replies }) => ({ replies: [replies[0].update({ at: { x: 2 } }).unwrap()] }));
    expect(await place.rows("select at::text from posts where id = 2")).toEqual([
      ['{"x": 2, "theirs": 12345678901234567890}'],
    ]);
    expect(await work((all) => all.nextId())).toBe(70);
    await expect(work((all) => all.nextId("replies"))).rejects.toThrow("the column posts.id has no sequence");
    await expect(work((all) => all.nextId("id"))).rejects.toThrow('nextId("id") needs a list');
  });
});

import { handler } from "@vicander/application";
import { aggregate, event, field, pendingEvents, repository, restore, valueObject } from "@vicander/model";
import { customRepository, mapTable } from "@vicander/postgres";
import { and, eq, sql } from "drizzle-orm";
import { integer, pgTable, text } from "drizzle-orm/pg-core";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { DRIVERS, useDatabase } from "./fixtures/places.js";

const Renamed = event("renamed", { name: field.string() });
const Due = event("due");

class Member extends aggregate(
  "Member",
  { id: field.integer(), name: field.string().check(v.minLength(2)) },
  { identity: ["id"] },
) {
  remind(key: string, afterMs: number) {
    return this.operation("remind", { apply: (it) => it.schedule(Due, {}, { key, afterMs }) }).unwrap();
  }

  rename(name: string) {
    return this.operation("rename", { apply: (member) => member.set({ name }).emit(Renamed, { name }) }).unwrap();
  }
}
const Members = repository(Member);
const member = (id: number, name: string) => Member.create({ id, name: "new" }).unwrap().rename(name);

const members = pgTable("members", { id: integer().primaryKey(), name: text(), revision: integer().notNull() });
const at = (id, revision) => and(eq(members.id, id), eq(members.revision, revision));

const storage = (tx) => ({
  async load(id) {
    const [row] = await tx
      .select()
      .from(members)
      .where(eq(members.id, Number(id)));
    return row && restore(Member, row, { version: row.revision });
  },
  async write({ id, name }, { expectedVersion }) {
    await tx.execute(sql`insert into audit values (${name})`);
    const row = { id, name, revision: expectedVersion + 1 };
    const statement =
      expectedVersion === 0
        ? tx.insert(members).values(row)
        : tx.update(members).set(row).where(at(id, expectedVersion));
    return (await statement.returning()).length === 1;
  },
  delete: async ({ id }, { expectedVersion }) =>
    (await tx.delete(members).where(at(id, expectedVersion)).returning()).length === 1,
  lock: (id) =>
    tx
      .select()
      .from(members)
      .where(eq(members.id, Number(id)))
      .for("update"),
  nextId: async () => (await tx.$count(members)) + 1,
});

test("restore checks types, runs no rules and leaves no events", () => {
  const restored = restore(Member, { id: 1, name: "x", unknown: true }, { version: 7 }).unwrap();
  expect([restored.name, restored.version, pendingEvents(restored)]).toEqual(["x", 7, []]);
  expect(restore(Member, { id: "one" }, { version: 1 }).error?.violations).toMatchObject([
    { path: ["id"] },
    { path: ["name"] },
  ]);
  expect(restore(Member, undefined, { version: 1 }).error?.code).toBe("validation_failed");
  expect(() => restore(Member, {}, { version: 0 })).toThrow("version");
  expect(() => restore(class extends valueObject("Value", {}) {}, {}, { version: 1 })).toThrow("aggregate()");
});

describe.each(DRIVERS)("a custom repository, on %s", (driver) => {
  const place = useDatabase(
    driver,
    `create table members (id integer primary key, name text unique check (name <> 'banned'), revision integer not null);
     create table audit (name text); insert into members values (1, 'Ann', 4)`,
  );
  const open = (changes = {}, options = {}) =>
    place.open(
      customRepository(Members, (tx) => ({ ...storage(tx), ...changes })),
      Members,
      options,
    );

  test("loads, saves and deletes, and its events are handled", async () => {
    const seen = [];
    const handlers = ["sync", "retryable"].map((mode) =>
      handler(mode, { on: [Renamed], mode, handle: (it) => void seen.push(`${mode} ${it.aggregateVersion}`) }),
    );
    const { app, work } = open({}, { handlers });
    await app.start({ deliver: false });
    await work(async (all) => {
      const saved = await all.save((await all.get("1", { lock: true })).rename("Bea"));
      expect([saved.version, pendingEvents(saved)]).toEqual([5, []]);
      await all.save(Member.create({ id: await all.nextId(), name: "Cy" }).unwrap());
      expect((await all.findMany(["2", "9", "1"])).map(({ name }) => name)).toEqual(["Cy", "Bea"]);
      await all.delete(saved.rename("gone"));
    });
    await app.drain();
    expect(seen).toEqual(["sync 5", "sync 6", "retryable 5", "retryable 6"]);
    expect(await place.rows("select * from members")).toEqual([[2, "Cy", 1]]);
  });

  test.each([
    ["custom", customRepository(Members, storage)],
    ["mapped", mapTable(pgTable("members", { id: integer(), name: text() }), Members, { version: "xmin" })],
  ])("a %s save stores timers once, and a delete cancels them", async (_, stored) => {
    await place.run("alter table members alter revision set default 1");
    const fired = [];
    const handlers = [
      handler("due", { on: [Due], mode: "retryable", handle: (it) => void fired.push(it.aggregateId) }),
    ];
    const { app, work } = place.open(stored, Members, { handlers });
    await app.start({ deliver: false });
    const saved = await work(async (all) => {
      await all.delete(await all.save(member(2, "gone").remind("now", 0)));
      return all.save((await all.get("1")).remind("now", 0));
    });
    await app.drain();
    await work((all) => all.save(saved.rename("again")));
    await app.drain();
    expect(fired).toEqual(["1"]);
  });

  test("a refused write leaves neither its statements nor its events, and the transaction goes on", async () => {
    const errors = await open().work(async (all) => {
      const old = restore(Member, { id: 1, name: "old" }, { version: 3 }).unwrap().rename("late");
      const failures = [];
      for (const next of [old, member(1, "twin"), member(2, "Ann"), member(2, "banned")])
        failures.push(await all.save(next).catch((error) => error));
      await all.save(member(3, "kept"));
      return failures;
    });
    expect(errors).toMatchObject([
      { code: "stale_aggregate", details: { expectedVersion: 3, actualVersion: 4 } },
      { code: "stale_aggregate", details: { expectedVersion: 0, actualVersion: 4 } },
      { code: "already_exists", details: { constraint: "members_name_key" } },
      { code: "database_error", entity: "Member" },
    ]);
    expect(await place.rows("select * from audit")).toEqual([["kept"]]);
    expect(await place.rows("select aggregate_id from vicander.domain_events")).toEqual([["3"]]);
  });

  test("a row that restore refuses is the store's fault, and a mistake in the methods is named", async () => {
    await place.run("update members set name = null");
    await expect(open().work((all) => all.get("1"))).rejects.toMatchObject({
      code: "invalid_stored_row",
      details: { id: "1", field: "name" },
    });
    for (const [changes, act, message] of [
      [{}, (all) => all.list(), "loads by id alone"],
      [{ lock: undefined }, (all) => all.get("1", { lock: true }), "has no lock()"],
      [{ load: () => member(1, "new") }, (all) => all.get("1"), "made by restore()"],
      [{ load: async () => ({ id: 1 }) }, (all) => all.get("1"), "made by restore()"],
      [{ write: async () => {} }, (all) => all.save(member(2, "new")), "must give true, or false"],
    ])
      await expect(open(changes).work(act)).rejects.toThrow(message);
  });
});

import { rebuildProjection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { available, startPostgres, waitFor } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { nodeOf, select, shadowTables, tableOf } from "../fixtures/harness.js";
import { counted, countsOf, Tallies } from "../fixtures/tallies.js";

const tables = [tableOf(Tallies)];

describe("values that change places under a unique index", () => {
  async function swapping(...more: string[]) {
    const database = await testDatabase({ tables });
    const node = nodeOf(Tallies, database.db);
    await node.publish(counted("a", 1), counted("b", 2));
    await node.app.drain();
    const own =
      "alter table tallies add remark text, add n int generated always as identity, add twice int generated always as (last * 2) stored";
    for (const text of [
      "create unique index one_each on tallies (last)",
      own,
      "update tallies set remark = id",
      ...more,
    ]) {
      await select(database.db, text);
    }
    await node.publish(counted("a", 3));
    await node.publish(counted("b", 1));
    await node.publish(counted("a", 2));
    const rows = () => select(database.db, "select id, last::int, remark, twice from tallies order by id");
    return { node, rows, db: database.db, [Symbol.asyncDispose]: () => node.app.stop().then(database.close) };
  }
  const SWAPPED = [
    { id: "a", last: 2, remark: "a", twice: 4 },
    { id: "b", last: 1, remark: "b", twice: 2 },
  ];
  const child = (action: string) => [
    `create table pins (id text references tallies ${action})`,
    "insert into pins values ('a')",
  ];

  test("are rebuilt, and the user's own columns and references stay", async () => {
    await using it = await swapping(...child(""));
    await rebuildProjection(it.node.app, Tallies);
    expect(await it.rows()).toEqual(SWAPPED);
  });

  test("stop the rebuild, rather than set off a cascade", async () => {
    await using it = await swapping(...child("on delete cascade"));
    await expect(rebuildProjection(it.node.app, Tallies)).rejects.toMatchObject({
      code: "rebuild_failed",
      message: expect.stringMatching(/one_each.*pins_id_fkey/),
    });
    expect(await select(it.db, "select id from pins")).toEqual([{ id: "a" }]);
  });
});

test.runIf(available.initdb)(
  "the shadow table is not published, and a crash that empties it fails the rebuild",
  async () => {
    await using server = await startPostgres({ wal_level: "logical" });
    await using database = await testDatabase({ tables, url: server.url });
    const { db } = database;
    await using node = nodeOf(Tallies, db);
    await node.publish(counted("a"));
    await node.app.drain();
    await select(db, "create publication everything for all tables");

    let seen: unknown[] = [];
    const rebuilding = rebuildProjection(node.app, Tallies, {
      async onProgress({ phase }) {
        if (phase !== "swapping") return;
        const published = "select tablename from pg_publication_tables where tablename ~ 'rebuild|tallies'";
        seen = [(await shadowTables(db)).length, await select(db, published)];
        await server.stop("crash");
        await server.start();
        await waitFor("a new connection", () => select(db, "select 1").then(Boolean, () => false));
      },
    });
    await expect(rebuilding).rejects.toMatchObject({
      code: "rebuild_failed",
      message: expect.stringContaining("crashed"),
    });
    expect(seen).toEqual([1, [{ tablename: "tallies" }]]);
    expect(countsOf(await node.rows())).toEqual({ a: 1 });
    expect(await select(db, "select tablename from pg_tables where tablename ~ 'rebuild'")).toEqual([]);
  },
);

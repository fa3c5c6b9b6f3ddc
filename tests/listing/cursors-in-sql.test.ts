import type { Criteria } from "@vicander/model";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { everySlice, inPostgres, type Thing, using } from "./fixtures/things.js";

let postgres: Awaited<ReturnType<typeof inPostgres>>;
beforeAll(async () => {
  postgres = await inPostgres();
});
afterAll(() => postgres?.close());

describe("rows inserted by SQL", () => {
  beforeAll(() =>
    postgres.rows(sql`
      insert into things (id, batch, name, created_at, big, price, weight)
      select gen_random_uuid(), 2, n::text, timestamptz '2026-12-25 12:00:00.123Z' + n * interval '1 microsecond',
        9007199254740991 + n, 1 + n * 0.000000000000000000010, 1 + n * float8 '2.220446049250313e-16'
      from generate_series(1, 5) n`),
  );

  it.each(["createdAt", "big", "price", "weight"] as const)(
    "come once each, one at a time in both directions, when only the last digit of %s tells them apart",
    async (field) => {
      const names = async (direction: "asc" | "desc") => {
        const criteria = { filter: { batch: 2 }, order: [[field, direction]], limit: 1 } as const;
        return (await postgres.use(({ things }) => everySlice(things, criteria))).map(({ name }) => name).join("");
      };
      expect([await names("asc"), await names("desc")]).toEqual(["12345", "54321"]);
    },
  );
});

describe("a slice far into an indexed table", () => {
  beforeAll(async () => {
    await postgres.rows(sql`
      insert into things (id, batch, name, rank, big)
      select md5(n::text)::uuid, 3, (n % 7)::text, n / 10, case when n % 2 = 0 then n / 10 end from generate_series(1, 20000) n`);
    await postgres.rows(sql`create index on things (rank, name desc, id desc)`);
    await postgres.rows(sql`analyze things`);
  });

  const rowsRead = sql`select (seq_tup_read + idx_tup_fetch)::int as count from pg_stat_xact_user_tables where relname = 'things'`;

  it.each<[NonNullable<Criteria<Thing>["order"]>]>([
    [[]],
    [[["rank", "asc"]]],
    [[["rank", "desc"]]],
    [[["big", "asc"]]],
    [[["big", "desc"]]],
    [
      [
        ["rank", "asc"],
        ["name", "desc"],
      ],
    ],
  ])("reads about as many rows as it returns, in the order %j", async (order) => {
    // With `big`, these stand among the values, among the nulls, and just before the one gives way to the other.
    for (const page of [4000, 4998, 9000]) {
      const { entries } = await postgres.use(({ things }) => things.page({ order, page, pageSize: 2 }));
      const filter = { id: { in: entries.map(({ id }) => id) } };
      const { nextCursor: after } = await postgres.use(({ things }) => things.slice({ filter, order, limit: 1 }));
      await postgres.db.transaction(async (tx) => {
        const [before] = await postgres.rows(rowsRead, tx);
        const slice = await using(postgres.app.within(tx))(({ things }) => things.slice({ order, after }));
        const [since] = await postgres.rows(rowsRead, tx);
        expect([slice.entries.length, slice.entries[0]]).toEqual([20, entries[1]]);
        expect(Number(since?.count) - Number(before?.count)).toSatisfy((count: number) => count >= 20 && count < 60);
      });
    }
  });
});

import { aggregate, field, repository } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { drizzle as onNodePostgres } from "drizzle-orm/node-postgres";
import { getTableConfig, pgTable, text } from "drizzle-orm/pg-core";
import { drizzle as onProxy } from "drizzle-orm/pg-proxy";
import { drizzle as onPostgresJs } from "drizzle-orm/postgres-js";
import pg from "pg";
import { describe, expect, it } from "vitest";
import { Account, Accounts, accounts, Totals } from "../fixtures/bank.js";

// Nothing here connects.
const db = onNodePostgres(new pg.Pool());
const indexesOf = (made: Parameters<typeof getTableConfig>[0]) =>
  getTableConfig(made).indexes.map(({ config }) => [config.name, config.unique]);

describe("table()", () => {
  it("makes a snake_case column for each field, and an index for each lookup and unique set", () => {
    const columns = getTableConfig(accounts).columns.map(
      (each) => `${each.name} ${each.getSQLType()}${each.notNull ? "!" : ""}`,
    );
    expect(columns).toEqual([
      ...["id uuid!", "owner text!", "email text", "balance bigint!", "status text!", "notes jsonb", "address jsonb"],
      ...["created_at timestamptz(6)!", "updated_at timestamptz(6)!", "version bigint!"],
    ]);
    expect(indexesOf(accounts)).toEqual([
      ["accounts_email_key", true],
      ["accounts_owner_idx", false],
    ]);
  });

  it("keys a composite identity by one column, and makes no index for a lookup that is unique", () => {
    class Seat extends aggregate(
      "Seat",
      { hallID: field.string(), place: field.integer() },
      { identity: ["hallID", "place"] },
    ) {}
    const seats = table(
      "seats",
      repository(Seat, { findBy: ["hallID", "place"], unique: [["hallID", "place"], ["place"]] }),
      {
        schema: "public",
      },
    );
    expect(
      getTableConfig(seats)
        .columns.filter(({ primary }) => primary)
        .map(({ name }) => name),
    ).toEqual(["identity"]);
    expect(indexesOf(seats)).toEqual([
      ["seats_hall_id_place_key", true],
      ["seats_place_key", true],
      ["seats_hall_id_idx", false],
    ]);
  });

  it("keeps index names distinct and within PostgreSQL's limit", () => {
    const names = indexesOf(table("é".repeat(31), repository(Account, { findBy: ["owner", "status"] }))).map(([name]) =>
      String(name),
    );
    expect(new Set(names).size).toBe(2);
    for (const name of names) expect(Buffer.byteLength(name)).toBeLessThanOrEqual(63);
  });

  const withFields = (fields: Parameters<typeof aggregate>[1]) => () =>
    table("things", repository(aggregate("Thing", fields) as never));
  it.each([
    [
      "an aggregate in place of its repository",
      () => table("accounts", Account as never),
      "a repository or a projection",
    ],
    ["a qualified name", () => table("bank.accounts", Accounts), "no dot"],
    ["a name that PostgreSQL would cut", () => table("x".repeat(64), Accounts), "1 to 63 bytes"],
    ["a misspelled option", () => table("accounts", Accounts, { shcema: "a" } as never), 'Did you mean "schema"'],
    [
      "two fields with one column",
      withFields({ ownerId: field.uuid(), owner_id: field.uuid() }),
      'share the column "owner_id"',
    ],
    ["a field that drizzle reserves", withFields({ getSQL: field.string() }), "drizzle reserves"],
    ["a field named as a system column", withFields({ xmin: field.float() }), "PostgreSQL reserves"],
  ])("refuses %s", (_, declare, message) => expect(declare).toThrow(message));
});

describe("postgresStore()", () => {
  const store =
    (options: unknown, on: unknown = db) =>
    () =>
      postgresStore(on as never, options as never);
  it.each([
    ["no tables", store(undefined), "needs a list of tables"],
    [
      "a plain drizzle table",
      store({ tables: [accounts, pgTable("own", { a: text() })] }),
      "tables[1] was not made by table()",
    ],
    ["an aggregate with two tables", store({ tables: [accounts, table("more", Accounts)] }), "listed twice"],
    ["a shared table", store({ tables: [accounts, table("accounts", Totals)] }), "share the table"],
    ["a made-up outbox", store({ tables: [], outbox: true }), "createOutbox"],
    [
      "a schema other than the outbox's",
      () => postgresStore(db, { tables: [], outbox: createOutbox({ db }), schema: "a" }),
      "outbox alone",
    ],
    ["a URL in place of a database", store({ tables: [] }, "postgres://localhost"), "Pass the result of drizzle()"],
    [
      "another driver, by name",
      store(
        { tables: [] },
        onProxy(async () => ({ rows: [] })),
      ),
      "PgRemoteDatabase",
    ],
    ["a database that is not there yet", store({ tables: [] }, null), "and got null"],
    [
      "a postgres.js client from before 4.3",
      store({ tables: [] }, onPostgresJs({ client: { options: { parsers: {}, serializers: {} } } as never })),
      "Install postgres@^4.3",
    ],
    ["a single node-postgres client", store({ tables: [] }, onNodePostgres(new pg.Client())), "Give drizzle() a Pool"],
  ])("refuses %s", (_, declare, message) => expect(declare).toThrow(message));
});

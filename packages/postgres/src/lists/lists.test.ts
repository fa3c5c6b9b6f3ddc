import { once } from "node:events";
import { createConnection, createServer } from "node:net";
import { command, createApp } from "@vicander/application";
import { repository } from "@vicander/model";
import { type Database, postgresStore, table } from "@vicander/postgres";
import { testDatabase } from "@vicander/testing/postgres";
import { available, startPgBouncer, startPostgres, startStandby, waitFor } from "@vicander/tooling/test";
import { type SQL, sql } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { rowsOf } from "../fixtures/bank.js";
import {
  addOne,
  Cart,
  Contact,
  carts,
  newLine,
  newLines,
  openShop,
  setQuantity,
  storedLines,
  withLines,
} from "../fixtures/carts.js";
import { gate, proxyTo, serverDrivers, sharedDatabase } from "../fixtures/drivers.js";
import { onEachDriver } from "../fixtures/each-driver.js";

const quantities = (cart: Cart) => cart.lines.slice(0, 3).map(({ quantity }) => quantity);

/** The updates that `work` sends, as `SQL=1` prints them. */
async function updatesOf(work: () => Promise<unknown>): Promise<string[]> {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.stubEnv("SQL", "1");
  try {
    await work();
    const updates = printed.mock.calls.map(String).filter((line) => line.startsWith('[sql] update "carts"'));
    return updates.map((line) => (line.includes('"lines" = $') ? "whole" : "patch"));
  } finally {
    vi.unstubAllEnvs();
    printed.mockRestore();
  }
}

async function alter(db: Database, statements: string[], undoing: string[]): Promise<void> {
  const run = async (texts: string[]) => {
    for (const text of texts) await db.execute(sql.raw(text));
  };
  await run(statements);
  onTestFinished(() => run(undoing));
}

onEachDriver([carts], (db) => {
  it("makes an item once, for as long as it is stored unchanged", async () => {
    const shop = openShop(db());
    const cart = await shop.place();
    const before = await shop.get(cart);
    await openShop(db()).change(cart, (loaded) => withLines(addOne(loaded, 1), (lines) => lines.toReversed()));
    const after = await shop.get(cart);
    expect(after.lines.filter((line) => !before.lines.includes(line))).toMatchObject([{ id: 1, quantity: 1 }]);
    expect(after.lines.map(({ id }) => id)).toEqual(before.lines.map(({ id }) => id).toReversed());
  });

  it.each([
    ["a changed item", (cart: Cart) => addOne(cart, 7), "patch"],
    ["appended items", (cart: Cart) => withLines(cart, (lines) => [...lines, newLine(90), newLine(91)]), "patch"],
    ["a removed item", (cart: Cart) => withLines(cart, (lines) => lines.slice(1)), "patch"],
    ["two changed items", (cart: Cart) => addOne(addOne(cart, 1), 2), "whole"],
  ])("writes %s in one statement", async (_, edit, how) => {
    const shop = openShop(db());
    let cart = await shop.place();
    expect(await updatesOf(async () => (cart = await shop.change(cart, edit)))).toEqual([how]);
    expect(await shop.get(cart)).toEqual(cart);
    expect(await openShop(db(), 0).get(cart)).toEqual(cart);
  });

  it("patches two lists of one row", async () => {
    const shop = openShop(db());
    const cart = await shop.change(await shop.place({ spare: newLines(30) }), (loaded) =>
      addOne(loaded, 1)
        .update({ spare: loaded.spare?.slice(0, -1) ?? null })
        .unwrap(),
    );
    expect(cart.spare).toHaveLength(29);
    expect(await shop.get(cart)).toEqual(cart);
    expect(await openShop(db(), 0).get(cart)).toEqual(cart);
  });

  it("sees each write of other SQL, also within one transaction and after a savepoint's rollback", async () => {
    const shop = openShop(db());
    const cart = await shop.place();
    const seen: number[][] = [];
    await shop.run(async ({ carts, tx }) => {
      const writeAndLook = async (quantity: number) => {
        await tx.execute(setQuantity(cart, 1, quantity));
        seen.push(quantities(await carts.get(cart.id, { lock: true })));
      };
      await writeAndLook(5);
      await writeAndLook(6);
      await tx.execute(sql`savepoint own`);
      await writeAndLook(7);
      await tx.execute(sql`rollback to own`);
      seen.push(quantities(await carts.get(cart.id)));
    });
    expect(seen.map(([, second]) => second)).toEqual([5, 6, 7, 6]);
  });

  it("forgets a patch that was rolled back", async () => {
    const shop = openShop(db());
    const cart = await shop.place();
    const failing = shop.run(async ({ carts }) => {
      await carts.save(addOne(await carts.get(cart.id), 1));
      throw new Error("Changed my mind");
    });
    await expect(failing).rejects.toThrow("Changed my mind");
    expect(await shop.get(cart)).toEqual(cart);
  });

  it("writes the whole list over what other SQL wrote after the load, and is stale if that moved the version", async () => {
    const shop = openShop(db());
    const cart = await shop.place();
    const saveAfter = (statement: SQL) =>
      shop.run(async ({ carts, tx }) => {
        const loaded = await carts.get(cart.id);
        await tx.execute(statement);
        await carts.save(addOne(loaded, 2));
      });
    expect(await updatesOf(() => saveAfter(setQuantity(cart, 1, 9)))).toEqual(["patch", "whole"]);
    expect(quantities(await shop.get(cart))).toEqual([2, 0, 1]);
    await expect(saveAfter(sql`update carts set version = 50 where id = ${cart.id}`)).rejects.toMatchObject({
      code: "stale_aggregate",
      details: { expectedVersion: 4, actualVersion: 50 },
    });
  });

  it.each([
    ["before", "new.lines = jsonb_set(new.lines, '{2,quantity}', '77')"],
    [
      "after",
      "update carts set lines = jsonb_set(lines, '{2,quantity}', '77') where id = new.id and pg_trigger_depth() = 1",
    ],
  ])("loads what a trigger wrote %s the save", async (when, body) => {
    const shop = openShop(db());
    const cart = await shop.place();
    await alter(
      db(),
      [
        `create function meddle() returns trigger language plpgsql as $$ begin ${body}; return new; end $$`,
        `create trigger meddle ${when} update on carts for each row execute function meddle()`,
      ],
      ["drop function meddle cascade"],
    );
    await shop.change(cart, (loaded) => addOne(loaded, 1));
    expect(quantities(await shop.get(cart))).toEqual([2, 1, 77]);
  });

  it("sees a column swapped for another, which changes no row", async () => {
    const shop = openShop(db());
    const cart = await shop.place({ spare: newLines(40) });
    const swap = ["lines to aside", "spare to lines", "aside to spare"].map((how) => `alter table carts rename ${how}`);
    await alter(db(), swap, swap);
    expect(quantities(await shop.get(cart))).toEqual([0, 0, 0]);
  });

  it("goes on working when a view takes the table's place", async () => {
    const shop = openShop(db());
    const cart = await shop.place();
    await alter(
      db(),
      ["alter table carts rename to baskets", "create view carts as select * from baskets"],
      ["drop view carts", "alter table baskets rename to carts"],
    );
    await shop.change(cart, (loaded) => addOne(loaded, 1));
    await db().execute(setQuantity(cart, 2, 4));
    expect(quantities(await shop.get(cart))).toEqual([2, 1, 4]);
    expect(quantities(await openShop(db()).place())).toEqual([2, 0, 0]);
  });

  it("keeps tenants apart", async () => {
    const shop = openShop(db());
    const cart = await shop.place();
    await expect(shop.get(cart, "other")).rejects.toMatchObject({ code: "not_found" });
    await shop.run(({ carts }) => carts.save(Cart.create({ id: cart.id, lines: newLines(40) }).unwrap()), "other");
    expect(quantities(await shop.get(cart, "other"))).toEqual([0, 0, 0]);
    expect(quantities(await shop.get(cart))).toEqual([2, 0, 0]);
  });

  it("calls a function default on each load until a save stores its value, and names an item that does not fit", async () => {
    const shop = openShop(db());
    const cart = await shop.place();
    await db().execute(sql`update carts set lines = lines #- '{5,token}' where id = ${cart.id}`);
    expect((await shop.get(cart)).lines[5]?.token).not.toBe((await shop.get(cart)).lines[5]?.token);
    const saved = await shop.change(cart, (loaded) => addOne(loaded, 1));
    expect(await shop.get(cart)).toEqual(saved);
    await db().execute(setQuantity(cart, 3, 1.5));
    await expect(shop.get(cart)).rejects.toMatchObject({
      code: "invalid_stored_row",
      details: { field: "lines.3.quantity" },
    });
  });

  it("keeps no more than cacheBytes allows, and no sensitive list", async () => {
    const shares = async (shop: ReturnType<typeof openShop>, cart: Cart, between: Cart, list: "lines" | "contacts") => {
      const first = await shop.get(cart);
      await shop.get(between);
      return (await shop.get(cart))[list][0] === first[list][0];
    };
    const shop = openShop(db());
    const contacts = Array.from({ length: 40 }, () => Contact.create({ email: "ann@example.com" }).unwrap());
    const [one, two] = [await shop.place({ contacts }), await shop.place()];
    expect(await shares(shop, one, two, "lines")).toBe(true);
    expect(await shares(shop, one, two, "contacts")).toBe(false);
    expect(await shares(openShop(db(), 250_000), one, one, "lines")).toBe(true);
    expect(await shares(openShop(db(), 250_000), one, two, "lines")).toBe(false);
    expect(await shares(openShop(db(), 0), one, one, "lines")).toBe(false);
    expect(() => openShop(db(), -1)).toThrow("cacheBytes");
  });

  it("stores and loads the same as a store that writes every list whole", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const [patching, whole] = [openShop(db()), openShop(db(), 0)];
    const at = fc.nat(24);
    const title = fc.string({ unit: fc.constantFrom(...'{}[]"\\, :é😀\n1'), maxLength: 8 });
    const edit = fc.record({ kind: fc.constantFrom("set", "set", "append", "remove", "insert", "reverse"), at, title });
    const foreign = fc.record({
      when: fc.constantFrom("before", "between"),
      at,
      key: fc.constantFrom("unknown", "extra"),
      json: fc.constantFrom("12345678901234567890.10", '{"b": [1.0, {"a": "}, {"}], "aa": 1e40}', '"x"'),
    });
    const step = fc.record({
      edits: fc.array(edit, { minLength: 1, maxLength: 2, size: "xsmall" }),
      foreign: fc.option(foreign, { freq: 2 }),
      ending: fc.constantFrom("commit", "commit", "save again", "roll back"),
    });
    type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

    const apply = (cart: Cart, { kind, at, title }: Step["edits"][number]) =>
      withLines(cart, (lines) => {
        const added = newLine(Math.max(...lines.map(({ id }) => id)) + 1, title);
        const changed = (line: (typeof lines)[number]) =>
          line.update({ title, extra: { zz: title, a: [at] } }).unwrap();
        if (kind === "set") return lines.map((line, index) => (index === at ? changed(line) : line));
        if (kind === "reverse") return lines.toReversed();
        return kind === "remove"
          ? lines.toSpliced(at, 1)
          : lines.toSpliced(kind === "append" ? lines.length : at, 0, added);
      });
    const take = (shop: typeof whole, { id }: Cart, { edits, foreign, ending }: Step) =>
      shop
        .run(async ({ carts, tx }) => {
          const meddle = async (when: string) => {
            if (foreign?.when !== when) return;
            const path = sql`array[${String(foreign.at)}::text, ${foreign.key}::text]`;
            await tx.execute(
              sql`update carts set lines = jsonb_set(lines, ${path}, ${foreign.json}::text::jsonb) where id = ${id}`,
            );
          };
          await meddle("before");
          const loaded = await carts.get(id);
          await meddle("between");
          const saved = await carts.save(edits.reduce(apply, loaded));
          if (ending === "save again") await carts.save(addOne(saved, 3));
          if (ending === "roll back") throw ending;
        })
        .catch((error) => expect(error).toBe("roll back"));

    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
      const [ours, theirs] = [
        await patching.place({ lines: newLines(25) }),
        await whole.place({ lines: newLines(25) }),
      ];
      for (const each of steps) {
        await take(patching, ours, each);
        await take(whole, theirs, each);
        expect(await storedLines(db(), ours)).toBe(await storedLines(db(), theirs));
        expect(JSON.stringify((await patching.get(ours)).lines)).toBe(JSON.stringify((await whole.get(theirs)).lines));
      }
    });
    const updates = await updatesOf(() => fc.assert(property, { seed: 22, numRuns: 20 }));
    expect(updates.filter((how) => how === "patch").length).toBeGreaterThan(50);
  });
});

const Baskets = repository(Cart);
const baskets = table("Baskets", Baskets, { schema: "shop" });

/** Counts what crosses it, in both directions. */
async function countingProxy(target: string) {
  const url = new URL(target);
  const { hostname: host, port } = url;
  let bytes = 0;
  const server = createServer((near) => {
    const far = createConnection({ host, port: Number(port || 5432) });
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on("data", ({ length }) => (bytes += length)).on("error", () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  url.host = `127.0.0.1:${Object(server.address()).port}`;
  return { url: url.href, bytes: () => bytes };
}

describe.runIf(available.postgres).each(serverDrivers)("on a server, through $name", (driver) => {
  const database = sharedDatabase({ holding: [carts, baskets] });
  const connect = (url = database.url, options = {}) => {
    const { db, end } = driver.connect(url, options);
    onTestFinished(end);
    return db;
  };

  it.each([
    ["writes the whole list over a write that its save waited for", false, [2, 0, 1]],
    ["loads a write that its lock waited for", true, [2, 9, 1]],
  ])("%s", async (_, lock, expected) => {
    const db = connect();
    const shop = openShop(db);
    const cart = await shop.place();
    const [written, commit] = [gate(), gate()];
    const other = db.transaction(async (tx) => {
      await tx.execute(setQuantity(cart, 1, 9));
      written.open();
      await commit.opened;
    });
    await written.opened;
    const saving = shop.run(async ({ carts }) => carts.save(addOne(await carts.get(cart.id, { lock }), 2)));
    const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await waitFor("the command to wait for the row", async () => (await rowsOf(db, waiting)).length > 0);
    commit.open();
    await Promise.all([other, saving]);
    expect(quantities(await shop.get(cart))).toEqual(expected);
  });

  it("compresses with lz4 where the server has it, unless a method was chosen", async () => {
    const methodAfterSave = async (db: Database) => {
      const { id } = await openShop(db).place();
      return (await rowsOf(db, sql`select pg_column_compression(lines) as method from carts where id = ${id}`))[0]
        ?.method;
    };
    const db = connect(database.url, { max: 1 });
    const [offered] = await rowsOf(
      db,
      sql`select enumvals::text from pg_settings where name = 'default_toast_compression'`,
    );
    expect(await methodAfterSave(db)).toBe(String(offered?.enumvals).includes("lz4") ? "lz4" : "pglz");
    await db.execute(sql`set default_toast_compression = 'pglz'`);
    expect(await methodAfterSave(db)).toBe("pglz");
  });

  it.each([
    ["the table", "", "patch"],
    ["single columns", "(tenant, id, lines, spare, contacts, created_at, updated_at, version)", "whole"],
  ])("works under row security, for a role with rights to %s", async (_, columns, how) => {
    const role = `clerk_${new URL(database.url).pathname.slice(1)}`;
    await alter(
      database.db,
      [`create role ${role}`, `grant insert, update, select ${columns} on carts to ${role}`],
      [`drop owned by ${role}`, `drop role ${role}`],
    );
    const db = connect(database.url, { max: 1 });
    await db.execute(sql.raw(`set role ${role}`));
    const shop = openShop(db);
    const cart = await shop.place();
    expect(await updatesOf(() => shop.change(cart, (loaded) => addOne(loaded, 1)))).toEqual([how]);
    expect(quantities(await shop.get(cart))).toEqual([2, 1, 0]);
    await database.db.execute(sql.raw(`create policy hidden on carts as restrictive to ${role} using (false)`));
    await expect(shop.get(cart)).rejects.toMatchObject({ code: "not_found" });
  });

  it("fetches no list that it has patched, in a table with a schema and no tenants", async () => {
    const proxy = await countingProxy(database.url);
    const db = connect(proxy.url);
    const app = createApp({ store: postgresStore(db, { tables: [baskets] }) });
    const { id } = Cart.create({ lines: [] }).unwrap();
    const AddOne = command("AddOne", {
      description: "Add one",
      input: {},
      uses: { baskets: Baskets },
      execute: async (_, { baskets }) =>
        baskets.save(addOne((await baskets.find(id)) ?? Cart.create({ id, lines: newLines(100) }).unwrap(), 1)),
    });
    for (let times = 0; times < 3; times++) await app.run(AddOne, {});
    const before = proxy.bytes();
    expect(quantities(await app.run(AddOne, {}))).toEqual([0, 4, 0]);
    expect(proxy.bytes() - before).toBeLessThan(10_000);
  });

  it.runIf(available.initdb)(
    "loads what a promoted standby holds, though its row has the same place and transaction",
    async () => {
      await using primary = await startPostgres({ autovacuum: "off" });
      const made = await testDatabase({ url: primary.url, tables: [carts] });
      onTestFinished(() => made.close().catch(() => {}));
      const { pathname } = new URL(String(made.url));
      const urlOn = ({ url }) => new URL(pathname, url).href;
      const proxy = await proxyTo(urlOn(primary));
      const shop = openShop(connect(proxy.url));
      const cart = await shop.place();
      await using standby = await startStandby(primary);
      await standby.promote();
      async function diverge(server, quantity: number) {
        const { db, end } = driver.connect(urlOn(server));
        const writing = db.transaction(async (tx) => {
          await tx.execute(sql`set local synchronous_commit = local`);
          await tx.execute(setQuantity(cart, 1, quantity));
          return rowsOf(tx, sql`select ctid::text, xmin::text from carts`);
        });
        return writing.finally(end);
      }
      expect([...(await diverge(primary, 5))]).toEqual([...(await diverge(standby, 6))]);
      for (const _ of ["fills the cache", "stamps it"]) expect(quantities(await shop.get(cart))).toEqual([2, 5, 0]);

      proxy.moveTo(standby.url);
      await primary.stop();
      await expect.poll(async () => quantities(await shop.get(cart))).toEqual([2, 6, 0]);
    },
  );

  it.runIf(available.pgbouncer)("patches behind PgBouncer", async () => {
    await using bouncer = await startPgBouncer(database.url);
    const { db, end } = driver.connect(bouncer.url, { prepare: false });
    const shop = openShop(db);
    const cart = await shop.place();
    expect(await updatesOf(() => shop.change(cart, (loaded) => addOne(loaded, 1)))).toEqual(["patch"]);
    expect(quantities(await shop.get(cart))).toEqual([2, 1, 0]);
    await end();
  });
});

import { acrossTenants, eraseTenant, query } from "@vicander/application";
import { rebuildProjection } from "@vicander/projection";
import { memoryStore } from "@vicander/testing";
import { available } from "@vicander/tooling/test";
import fc from "fast-check";
import { expect, test } from "vitest";
import { billing, Invoice, Receipt } from "./fixtures/billing.js";
import { connect, databaseOf, ordinaryRole, storeOn } from "./fixtures/places.js";

// Both tenants save these very instances, so their rows agree even in `createdAt`, which a save checks.
const BLANKS = ["1", "2", "3"].map((number) => Invoice.create({ number, code: "" }).unwrap());
const IDS = ["1", "2", "3", "total"];

async function everySlice(rows, criteria = {}) {
  const found = [];
  for (let after: string | null | undefined; after !== null; ) {
    const { entries, nextCursor } = await rows.slice({ ...criteria, limit: 1, after });
    found.push(...entries);
    after = nextCursor;
  }
  return found;
}

const readAll = async (rows, { id, amount }) => [
  await rows.find(id),
  await rows.list({ filter: { $or: [{ paid: { gte: amount } }, { number: id }] } }),
  await rows.count(),
  await rows.page({ pageSize: 1, page: 2 }),
  await everySlice(rows, { order: [["paid", "desc"]] }),
];

const STEPS = {
  open: ({ invoices }, { blank, code }) => invoices.save(blank.open(code)),
  recode: async ({ invoices }, { id, code }) => invoices.save((await invoices.get(id)).open(code)),
  pay: async ({ invoices }, { id, amount }) => invoices.save((await invoices.get(id)).pay(amount)),
  payLocked: async ({ invoices }, { id, amount }) =>
    invoices.save((await invoices.get(id, { lock: true })).pay(amount)),
  close: async ({ invoices }, { id }) => invoices.delete((await invoices.get(id)).close()),
  async saveDeleted({ invoices }, { id }) {
    const loaded = await invoices.get(id);
    await invoices.delete(loaded);
    return invoices.save(loaded.pay(1));
  },
  async readInvoices({ invoices }, step) {
    return [await readAll(invoices, step), await invoices.findMany(IDS), await invoices.findBy("paid", 0)];
  },
  /** A table with no unique set is inserted into by another statement. */
  receipt: ({ receipts }, { id }) => receipts.save(Receipt.create({ number: `by hand ${id}`, by: "own" }).unwrap()),
  readDelivered: async ({ balances, receipts }, step) => [await readAll(balances, step), await receipts.list()],
};

const steps = fc.record({
  side: fc.nat(1),
  kind: fc.constantFrom("open", "open", "open", "pay", "pay", ...Object.keys(STEPS)),
  blank: fc.constantFrom(...BLANKS),
  code: fc.constantFrom("a", "b", "c", "d"),
  amount: fc.integer({ min: 1, max: 4 }),
  idempotencyKey: fc.constantFrom("", "", "", "", "", "key"),
});

const plain = (value) =>
  JSON.parse(JSON.stringify(value ?? null, (key, it) => (key === "createdAt" || key === "updatedAt" ? undefined : it)));

async function outcomeOf({ app, as }, tenant, step) {
  const { kind, blank } = step;
  if (kind === "readDelivered") await app.drain();
  const work = async (bound) => plain(await STEPS[kind](bound, { ...step, id: blank.number }));
  const reads = kind.startsWith("read");
  const options = reads ? { transaction: step.amount > 2 } : { idempotencyKey: step.idempotencyKey };
  return as(tenant, work, options).catch(({ code, message, details }) => ({ code, message, details }));
}

const shared = billing(true);
const secured = billing(true, { rowSecurity: true });
const alone = billing(false);

const onServer =
  (driver, { tables }, asOrdinaryRole = false) =>
  async () => {
    const { url } = await databaseOf(tables, asOrdinaryRole ? (await ordinaryRole()).at() : undefined);
    return storeOn(connect(driver, url), tables);
  };
const PLACES = [
  { name: "the memory store", runs: 12, open: async () => memoryStore(shared.stored) },
  { name: "PGlite", runs: 2, open: async () => storeOn((await databaseOf(shared.tables, null)).db, shared.tables) },
  ...(available.postgres
    ? [
        { name: "postgres.js", runs: 6, open: onServer("postgres.js", shared) },
        { name: "node-postgres, with row security", runs: 3, open: onServer("node-postgres", secured, true) },
      ]
    : []),
];

const Everything = query("Everything", {
  description: "Every tenant's rows",
  input: {},
  uses: { invoices: acrossTenants(shared.Invoices), balances: acrossTenants(shared.Balances) },
  execute: (_, readers) =>
    Promise.all(
      Object.values(readers).map(async (rows) =>
        (await everySlice(rows, { order: [["number", "asc"]] })).map((row) => [rows.tenantOf(row), plain(row)]),
      ),
    ),
});

test.each(PLACES)("on $name, each tenant gets the answers that it would in a store of its own", async (place) => {
  const store = await place.open();
  const together = shared.open(store);
  await using app = together.app;
  let run = 0;

  const property = fc.asyncProperty(fc.array(steps, { minLength: 50, maxLength: 50 }), async (sequence) => {
    run++;
    const tenants = [`o'neill ${run}`, `O'Neill ${run}`];
    const own = tenants.map(() => alone.open(memoryStore(alone.stored)));
    const agree = async (step) =>
      expect(await outcomeOf(together, tenants[step.side], step), step.kind).toEqual(
        await outcomeOf(own[step.side], undefined, step),
      );
    const agreeOnAll = async () => {
      for (const side of [0, 1])
        for (const kind of ["readInvoices", "readDelivered"]) await agree({ ...sequence[0], side, kind });
    };
    for (const step of sequence) await agree(step);
    await agreeOnAll();

    const everything = await app.run(Everything, {});
    for (const [side, tenant] of tenants.entries()) {
      const listed = everything.map((rows) => rows.filter(([owner]) => owner === tenant).map(([, row]) => row));
      const lists = async ({ invoices, balances }) => plain([await invoices.list(), await balances.list()]);
      expect(listed).toEqual(await own[side].as(undefined, lists));
    }
    if (place.name !== "the memory store") await rebuildProjection(app, shared.Balances);
    await agreeOnAll();

    const opened = {
      ...sequence[0],
      side: 1,
      kind: "open",
      blank: Invoice.create({ number: "4", code: "" }).unwrap(),
      code: "z",
    };
    await agree({ ...opened, idempotencyKey: "outlives the other's erasure" });
    await app.drain();
    await eraseTenant(app, tenants[0]);
    await agree({ ...opened, idempotencyKey: "outlives the other's erasure" });
    own[0] = alone.open(memoryStore(alone.stored));
    await agreeOnAll();
    await agree({ ...sequence[0], side: 0, kind: "open", idempotencyKey: "" });
    await app.drain();
    for (const tenant of tenants) await eraseTenant(app, tenant);
  });
  await fc.assert(property, { seed: 16, numRuns: place.runs, endOnFailure: true });
});

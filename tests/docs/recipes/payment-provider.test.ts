import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { available, fromSource, waitFor } from "@vicander/tooling/test";
import { describe, expect, onTestFinished, test } from "vitest";
import { SECRET, startProvider } from "./fixtures/payment-provider.js";
import { loadRecipe, openApp } from "./fixtures/recipe.js";

const { page, file } = await loadRecipe("payment-provider");
const { ChargeCard, Pay, providerAt, tables } = page;
const order = { cents: 990, cardToken: "visa" };
const charge = { amount: 990, currency: "EUR", cardToken: "visa" };

const WORKER = `
  import { createApp } from "@vicander/application";
  import { createOutbox } from "@vicander/outbox";
  import { postgresStore } from "@vicander/postgres";
  import { drizzle } from "drizzle-orm/postgres-js";
  import { ChargeCard, providerAt, tables } from "./payment-provider.js";

  const [databaseUrl, providerUrl, secret] = process.argv.slice(2);
  const db = drizzle(databaseUrl);
  const store = postgresStore(db, { tables, outbox: createOutbox({ db, leaseMs: 1000 }) });
  await createApp({ store, handlers: [ChargeCard], adapters: [providerAt(providerUrl, secret)] }).start();
`;

async function openBilling(faults = [], outbox = {}) {
  const provider = await startProvider(faults);
  const billing = await openApp({
    tables,
    handlers: [ChargeCard],
    adapters: [providerAt(provider.url, SECRET)],
    outbox: { backoffMs: () => 0, pollIntervalMs: 50, ...outbox },
  });
  const statuses = async () => (await billing.rows("select status from payments")).map(({ status }) => status);
  const settlements = async () => (await billing.outbox.events({ type: "billing.payment_settled" })).entries.length;
  return { ...billing, provider, statuses, settlements };
}

describe.runIf(available.postgres)("calling a payment provider", () => {
  test("a payment that is sent twice is charged once, after its commit", async () => {
    const { app, provider, statuses } = await openBilling();
    const pay = () => app.run(Pay, order, { idempotencyKey: "order-1" });
    const [{ id }] = await Promise.all([pay(), pay()]);
    expect([await statuses(), provider.requests]).toEqual([["pending"], []]);

    await app.drain();
    expect(provider).toMatchObject({ requests: [id], charges: [charge] });
    expect(await statuses()).toEqual(["paid"]);
  });

  test("a payment that rolls back is not charged", async () => {
    const { app, db, provider } = await openBilling();
    const abandoned = db.transaction(async (tx) => {
      await app.within(tx).run(Pay, order);
      throw new Error("Out of stock");
    });
    await expect(abandoned).rejects.toThrow("Out of stock");
    await app.drain();
    expect(provider.requests).toEqual([]);
  });

  test("a decline is stored, and not retried", async () => {
    const { app, provider, statuses } = await openBilling();
    const { id } = await app.run(Pay, { ...order, cardToken: "no-funds" });
    await app.drain();
    expect(provider).toMatchObject({ requests: [id], charges: [] });
    expect(await statuses()).toEqual(["declined"]);
  });

  test.each(["hang up", "answer 500", "stay silent"])("a provider may charge and then %s", async (fault) => {
    const { app, provider, statuses, settlements } = await openBilling([fault], { timeoutMs: 1000 });
    const { id } = await app.run(Pay, order);
    await app.start();
    await expect.poll(statuses).toEqual(["paid"]);
    expect(provider.requests.slice(0, 2)).toEqual([id, id]);
    expect([provider.charges, await settlements()]).toEqual([[charge], 1]);
  });

  test("a worker that is killed between the charge and the save charges once", async () => {
    const { app, url, provider, statuses } = await openBilling(["stay silent"], { leaseMs: 1000 });
    const { id } = await app.run(Pay, order);
    const program = join(dirname(file), "payment-worker.ts");
    writeFileSync(program, WORKER);
    const worker = spawn(process.execPath, [...fromSource, program, url, provider.url, SECRET], { stdio: "inherit" });
    onTestFinished(() => void worker.kill("SIGKILL"));

    await waitFor("the charge", () => provider.charges.length === 1);
    worker.kill("SIGKILL");
    await once(worker, "close");
    expect(await statuses()).toEqual(["pending"]);

    await app.start();
    await expect.poll(statuses).toEqual(["paid"]);
    expect(provider).toMatchObject({ requests: [id, id], charges: [charge] });
  });

  test("with no retries left it stays pending, and a replay settles it", async () => {
    const { app, outbox, provider, statuses } = await openBilling(["answer 500"], { maxRetries: 0 });
    await app.run(Pay, order);
    await app.drain();
    expect(await statuses()).toEqual(["pending"]);

    await outbox.replay({ all: true });
    await app.drain();
    expect([await statuses(), provider.charges]).toEqual([["paid"], [charge]]);
  });

  test("a delivery that is repeated after the save does nothing", async () => {
    const { app, outbox, rows, provider, settlements } = await openBilling(["answer 500"], { maxRetries: 0 });
    const { id } = await app.run(Pay, order);
    await app.drain();
    await rows("update payments set status = 'paid'");

    await outbox.replay({ all: true });
    expect(await app.drain({ timeoutMs: 30_000 })).toMatchObject({ handled: 1, failed: 0 });
    expect([provider.requests, await settlements()]).toEqual([[id], 0]);
  });

  test("a payment whose key may be forgotten is not sent again", async () => {
    const { app, outbox, rows, provider, statuses } = await openBilling(["hang up"], { maxRetries: 0 });
    const { id } = await app.run(Pay, order);
    await app.drain();
    await rows("update payments set created_at = created_at - interval '23 hours 1 minute'");

    await outbox.replay({ all: true });
    await app.drain();
    expect([await statuses(), provider.requests]).toEqual([["pending"], [id]]);
    expect(JSON.stringify((await outbox.rejections()).entries)).toContain("key_expired");
  });
});

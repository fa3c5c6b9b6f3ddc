import { createApp } from "@vicander/application";
import { postgresStore } from "@vicander/postgres";
import { available, waitFor } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/node-postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { gate } from "../../fixtures/stores.js";
import { loadRecipe, openApp } from "./fixtures/recipe.js";

const { IssueInvoice, invoiceOrder, tables } = (await loadRecipe("invoice-numbers")).page;

const upTo = (last: number) => Array.from({ length: last }, (_, n) => n + 1);
const issue = (app, { to = "Ann", series = "2027", tenant = "acme" } = {}) =>
  app.attempt(IssueInvoice, { series, to }, { context: { tenant } });
const sessions = (condition: string) => `from pg_stat_activity where datname = current_database() and ${condition}`;

describe.runIf(available.postgres)("gapless invoice numbers", () => {
  test("commands that race on two nodes, a quarter of which fail after taking a number, leave no gap", async () => {
    const { app, url, rows } = await openApp({ tables });
    const db = drizzle(url);
    onTestFinished(() => db.$client.end());
    const nodes = [app, createApp({ store: postgresStore(db, { tables }) })];

    const results = await Promise.all(upTo(60).map((n) => issue(nodes[n % 2], { to: n % 4 === 0 ? " " : "Ann" })));

    expect(results.filter(({ error }) => error?.has("blank"))).toHaveLength(15);
    expect(await rows("select number::int from invoices order by 1")).toEqual(upTo(45).map((number) => ({ number })));
  });

  test.each([
    { first: "commits", before: 0, next: 2 },
    { first: "loses its connection", before: 0, next: 1 },
    { first: "loses its connection", before: 1, next: 2 },
  ])("after $before invoices, a command waits for one that $first, and gets $next", async ({ first, before, next }) => {
    const beforeCommit = gate();
    const hold = async ({ input }, run) => {
      await run();
      if (input.to === "Held") await beforeCommit.pass();
    };
    const { app, rows } = await openApp({ tables, around: [hold] });
    if (before) await issue(app);

    const held = issue(app, { to: "Held" }).catch((error) => error);
    await beforeCommit.reached;
    const waiting = issue(app);
    await waitFor("the second to wait", async () => (await rows(`select ${sessions("wait_event_type = 'Lock'")}`))[0]);
    if (first !== "commits")
      await rows(`select pg_terminate_backend(pid, 30000) ${sessions("state = 'idle in transaction'")}`);
    beforeCommit.open();
    await held;

    expect((await waiting).value.number).toBe(next);
    expect(await rows("select number::int from invoices order by 1")).toEqual(upTo(next).map((number) => ({ number })));
  });

  test("each series of each tenant counts from 1", async () => {
    const { app } = await openApp({ tables });
    const numbers = [];
    for (const which of [{}, { series: "2028" }, { tenant: "zenith" }, {}]) {
      numbers.push((await issue(app, which)).value.number);
    }
    expect(numbers).toEqual([1, 1, 1, 2]);
  });

  test("an order that is invoiced twice takes one number", async () => {
    const { app } = await openApp({ tables });
    const invoice = (id: string) => invoiceOrder(app, { id, tenant: "acme", customer: "Ann", year: 2027 });
    expect(await Promise.all([invoice("a"), invoice("a")])).toEqual(["2027-00001", "2027-00001"]);
    expect(await invoice("b")).toBe("2027-00002");
  });

  test("a counter that was set back cannot repeat a number", async () => {
    const { app, rows } = await openApp({ tables });
    await issue(app);
    await rows("update counters set last = 0");
    expect((await issue(app)).error?.code).toBe("already_exists");
  });
});

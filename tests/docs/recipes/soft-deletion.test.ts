import { handler } from "@vicander/application";
import { drift } from "@vicander/postgres";
import { available } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { loadRecipe, openApp } from "./fixtures/recipe.js";

const { page, statements } = await loadRecipe("soft-deletion");
const { AddContact, ContactAdded, DeleteContact, eraseContact, ListContacts, RestoreContact, tables } = page;
const email = "ann@example.com";

async function openContacts(handlers = []) {
  const crm = await openApp({ tables, statements, handlers });
  const listed = async (input = {}) => (await crm.app.run(ListContacts, input)).map(({ id }) => id);

  /** The tables, the framework's included, that have this text anywhere. */
  async function holding(text: string) {
    const all = await crm.rows(
      "select schemaname, tablename from pg_tables where schemaname in ('public', 'vicander')",
    );
    const found = [];
    for (const { schemaname, tablename } of all) {
      const [row] = await crm.rows(`select from ${schemaname}.${tablename} t where t::text like '%${text}%'`);
      if (row) found.push(tablename);
    }
    return found.sort();
  }
  return { ...crm, listed, holding };
}

describe.runIf(available.postgres)("soft deletion", () => {
  test("a contact moves to the bin and back, once each way", async () => {
    const { app, listed } = await openContacts();
    const { id } = await app.run(AddContact, { email });

    await app.run(DeleteContact, { id });
    expect([await listed(), await listed({ bin: true })]).toEqual([[], [id]]);
    expect((await app.attempt(DeleteContact, { id })).error?.has("deleted")).toBe(true);

    await app.run(RestoreContact, { id });
    expect([await listed(), await listed({ bin: true })]).toEqual([[id], []]);
    expect((await app.attempt(RestoreContact, { id })).error?.has("not_deleted")).toBe(true);
  });

  test("a deleted contact's address goes to one of those who race for it, and then bars the restore", async () => {
    const { app, listed } = await openContacts();
    const { id } = await app.run(AddContact, { email });
    await app.run(DeleteContact, { id });

    const results = await Promise.all([1, 2, 3].map(() => app.attempt(AddContact, { email })));
    expect(results.map(({ error }) => error?.code ?? "ok").sort()).toEqual(["already_exists", "already_exists", "ok"]);
    expect((await app.attempt(RestoreContact, { id })).error?.code).toBe("already_exists");
    expect(await listed({ bin: true })).toEqual([id]);
  });

  test("the partial index is no drift", async () => {
    const { db } = await openContacts();
    expect(await drift(db, { tables })).toEqual([]);
  });

  test("erasing leaves the address in no table, once the handlers are done, and spares other contacts", async () => {
    const { app, outbox, holding } = await openContacts([
      handler("crm.greet", { on: [ContactAdded], mode: "retryable", handle() {} }),
    ]);
    const { id } = await app.run(AddContact, { email }, { idempotencyKey: "ann" });
    await app.run(AddContact, { email: "bob@example.com" }, { idempotencyKey: "bob" });
    await app.run(DeleteContact, { id });
    const everywhere = ["contacts", "domain_events", "idempotency_keys"];
    expect(await holding(email)).toEqual(everywhere);

    await expect(eraseContact(app, outbox, id)).rejects.toMatchObject({ code: "deliveries_unfinished" });
    await app.drain();
    await eraseContact(app, outbox, id);
    expect([await holding(email), await holding("bob@example.com")]).toEqual([[], everywhere]);
  });

  test("a contact that is not in the bin cannot be erased", async () => {
    const { app, outbox, holding } = await openContacts();
    const { id } = await app.run(AddContact, { email });
    await expect(eraseContact(app, outbox, id)).rejects.toMatchObject({ violations: [{ code: "not_deleted" }] });
    expect(await holding(email)).toEqual(["contacts", "domain_events"]);
  });
});

import { acrossTenants, command, createApp, Events, handler, query } from "@vicander/application";
import { memoryStore } from "@vicander/testing";
import { available } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { billing, Opened, Receipt } from "./fixtures/billing.js";
import { connect, databaseOf, ordinaryRole, storeOn } from "./fixtures/places.js";

const model = billing(true, { rowSecurity: true });
const [, Receipts] = model.stored;

const Note = handler("billing.note", {
  on: [Opened],
  mode: "sync",
  uses: { receipts: Receipts },
  handle: ({ context }, { receipts }) => receipts.save(Receipt.create({ number: "1", by: context.actor }).unwrap()),
});

const announcing = (tenants: unknown[]) =>
  command("Announce", {
    description: "Publish for each tenant",
    input: {},
    uses: { events: acrossTenants(Events), receipts: Receipts },
    async execute(_, { events, receipts }) {
      for (const tenant of tenants)
        await events.publish(
          tenant,
          Opened.create({ code: `${tenant}` }, { aggregateType: "Notice", aggregateId: "1" }),
        );
      return receipts.count();
    },
  });

const Read = query("Read", {
  description: "What the handlers wrote",
  input: {},
  uses: { receipts: Receipts, balances: model.Balances },
  execute: async (_, { receipts, balances }) => [
    ...(await receipts.list()).map(({ by }) => by),
    ...(await balances.list()).map(({ code }) => code),
  ],
});

async function storeOf(place: string) {
  if (place === "memory") return memoryStore(model.stored);
  const { url } = await databaseOf(model.tables, (await ordinaryRole()).at());
  return storeOn(connect(place, url), model.tables);
}

describe.each(available.postgres ? ["memory", "postgres.js", "pg"] : ["memory"])(
  "acrossTenants(Events) on %s",
  (place) => {
    async function open() {
      const app = createApp({ store: await storeOf(place), handlers: [Note, model.Balances] });
      return { app, read: (tenant: string) => app.run(Read, {}, { context: { tenant } }) };
    }

    test("has each event handled in its tenant, and leaves the caller in its own", async () => {
      const { app, read } = await open();
      expect(await app.run(announcing(["a", "b"]), {}, { context: { tenant: "own", actor: "ann" } })).toBe(0);
      await app.drain();
      expect([await read("a"), await read("b"), await read("own")]).toEqual([["ann", "a"], ["ann", "b"], []]);
    });

    test.each([undefined, null, " "])("refuses the tenant %o, and publishes nothing", async (tenant) => {
      const { app, read } = await open();
      const refused = await app.attempt(announcing(["a", tenant]), {}, { context: { tenant: "own", actor: "ann" } });
      expect(refused.error?.code).toBe("invalid_context");
      await app.drain();
      expect([await read("a"), await read("own")]).toEqual([[], []]);
    });
  },
);

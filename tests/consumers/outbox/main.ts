import assert from "node:assert/strict";
import { type CallContext, createOutbox, type Database, event, field, handler, port, provide } from "@vicander/outbox";
import { migrate } from "@vicander/postgres";
import { eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/pglite";
import { signups } from "./schema.js";

declare module "@vicander/outbox" {
  interface Claims {
    plan: "free" | "paid";
  }
}
export const planOf = (context: CallContext) => context.claims?.plan;

export const SignedUp = event("signed_up", { credit: field.integer() });
export const Tx = port("Tx").of<Database>();
export const GrantCredit = handler("grant_credit", {
  on: [SignedUp],
  mode: "retryable",
  uses: { tx: Tx },
  handle: async ({ aggregateId, data }, { tx }) => tx.update(signups).set(data).where(eq(signups.email, aggregateId)),
});

const db = drizzle();
await migrate(db, { folder: "migrations" });
export const outbox = createOutbox({ db, handlers: [GrantCredit], adapters: [provide(Tx, (tx: Database) => tx)] });

await db.transaction(async (tx) => {
  await tx.insert(signups).values({ email: "new@example.com" });
  await outbox.publish(tx, [
    SignedUp.create({ credit: 5 }, { aggregateType: "Signup", aggregateId: "new@example.com" }),
  ]);
});
await outbox.drain();

assert.deepEqual(await db.select().from(signups), [{ email: "new@example.com", credit: 5 }]);
await outbox.stop();
await db.$client.close();
